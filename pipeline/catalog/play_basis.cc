#include "pipeline/catalog/play_basis.h"

#include "data/base/digest.h"
#include "data/base/platform.h"
#include "data/library/layout.h"
#include "data/library/packing.h"
#include "pipeline/catalog/fact_sources.h"
#include "pipeline/catalog/rosters.h"
#include "pipeline/job/program_stamp.h"

namespace filmroom::library {

void Members(const ReviewFlag& flag, Packer& pack) { pack(flag.reason, flag.details); }

}  // namespace filmroom::library

namespace filmroom::pipeline {
namespace {

// A visitor for data/tables/columns.h.
auto ColumnPacker(library::Packer& pack) {
  return [&pack](std::string_view /*name*/, const auto& value) { pack(value); };
}

}  // namespace

PlayBasis::PlayBasis(const Catalog& catalog)
    : catalog_(catalog),
      program_(ProgramStamp(catalog.corrector.resources(), {"glossary", "models"})) {
  actions_.reserve(catalog.entries.size());
  for (const Entry& entry : catalog.entries) actions_.push_back(DigestOfAction(entry));
}

const std::string& PlayBasis::OfAction(const Entry& entry) const {
  return actions_.at(&entry - catalog_.entries.data());
}

std::string PlayBasis::DigestOfAction(const Entry& entry) const {
  const library::Library& library = catalog_.corrector.library();
  const Play& play = entry.play;
  const Tags& tags = play.tags;
  library::Packer pack;
  pack(program_, FileStamp(library.FileOf(library::kPlays, play.id)),
       FileStamp(library.FileOf(library::kCorrections, play.id)));
  pack(entry.rulings.direction, entry.rulings.kind, entry.rulings.outcome, StatedFacts(entry));
  pack(tags.team, tags.staff_play, tags.down, tags.distance, tags.reviewed, tags.mark);
  tables::PlayColumns(play, ColumnPacker(pack));
  tables::DefenseColumns(play.chart.front, ColumnPacker(pack));
  return Digest(pack.bytes);
}

std::string PlayBasis::OfWhole(const Entry& entry) const {
  const Play& play = entry.play;
  const Tags& tags = play.tags;
  library::Packer pack;
  pack(OfAction(entry), entry.disputed, entry.row.has_value(), tags.row_only, tags.typed);
  pack(tags.staff_backfield, tags.staff_motion, tags.staff_carrier, tags.staff_front,
       tags.staff_coverage, tags.staff_blitz);
  library::FactColumns(play, ColumnPacker(pack));
  tables::OriginColumns(play.origin, ColumnPacker(pack));
  tables::TagColumns(play, ColumnPacker(pack));
  tables::LaterTagColumns(play, ColumnPacker(pack));
  if (catalog_.rosters && !catalog_.rosters->empty()) {
    for (const PlayerIdentity& player : catalog_.rosters->Identify(catalog_, entry))
      pack(player.jersey);
  }
  return Digest(pack.bytes);
}

}  // namespace filmroom::pipeline
