#pragma once

// The tables of a play's file that hold its recording. The field and the tracks are stored once, as
// the play's.

#include <optional>

#include "data/library/layout.h"
#include "data/model/charted_play.h"
#include "data/model/recording.h"

namespace filmroom::library {

void EncodeRecording(const Recording& recording, LayoutWriter& writer);

// Empty if the file has none.
std::optional<Recording> DecodeRecording(const Archive& archive, const ChartedPlay& play);

}  // namespace filmroom::library
