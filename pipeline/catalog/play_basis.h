#pragma once

#include <string>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// Gives digests of what Catalog::Load would make of an entry, without loading it. Whatever is
// worked out from a play can be kept under one of them. Any thread may use it.
class PlayBasis {
 public:
  // The digests are of the files as they are now. The catalog must outlive this.
  explicit PlayBasis(const Catalog& catalog);

  // Covers what learning and the simulator look at. It leaves out the chances, which shift in all
  // of a game's plays when one of them changes, and the jerseys.
  const std::string& OfAction(const Entry& entry) const;
  std::string OfWhole(const Entry& entry) const;

  // Whether the play's files are still those. What was made of a play that has been corrected since
  // must not be kept, because an undo would bring its digests back.
  bool StillHolds(const Entry& entry) const { return DigestOfAction(entry) == OfAction(entry); }

 private:
  std::string DigestOfAction(const Entry& entry) const;

  const Catalog& catalog_;
  std::string program_;
  std::vector<std::string> actions_;  // by entry
};

}  // namespace filmroom::pipeline
