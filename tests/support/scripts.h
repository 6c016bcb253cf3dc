#pragma once

// Scripted plays, for exact ground truth.

#include <string>
#include <vector>

#include "data/model/play.h"
#include "labeling/charting/label_play.h"
#include "tracking/synthetic/script.h"

namespace filmroom {

// Under center in the I, the tailback takes a toss around right end.
synthetic::Script TossRight();
// Wing-T: both guards pull, and the halfback sweeps right.
synthetic::Script BuckSweep();
// Flexbone: the fullback dives off the right guard.
synthetic::Script FlexboneDive();
// The left tackle comes over to the right, and the run goes behind him.
synthetic::Script UnbalancedPower();
// A back takes the snap, fakes the jet sweep and keeps.
synthetic::Script WildcatKeeper();
// The play of Li et al. (2009): a seven-yard drop, and a pass to the fullback in the right flat
// after he has blocked. The left back stays in.
synthetic::Script PapersPass();
// The quarterback fakes to the tailback, and boots to the right.
synthetic::Script Bootleg();
// The out-route pass, against one deep safety and man coverage on all five receivers.
synthetic::Script PassAgainstCover1();
// The same pass, against three deep and four underneath.
synthetic::Script PassAgainstCover3();
synthetic::Script Punt();
synthetic::Script FieldGoal();
synthetic::Script Kickoff();

// On an NFL field, going right from the offense's own 35.
synthetic::PlaySetup OwnThirtyFive();

synthetic::ScriptedPlayer& PlayerOf(synthetic::Script& script, const std::string& player);

const labeling::LabelingModels& ShippedModels();
Play Label(const synthetic::Script& script, const synthetic::PlaySetup& setup = OwnThirtyFive());
// With events that say when the ball is thrown and caught, counted from the snap.
Play LabelPass(const synthetic::Script& script, double throw_s, double catch_s,
               std::vector<Event> more = {});
const PlayerChart& ChartOf(const ChartedPlay& play, const std::string& player);

// The recording as a tracking table with the fewest columns.
std::string AsTable(const Recording& recording, const std::string& play_id);

}  // namespace filmroom
