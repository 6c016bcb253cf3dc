#pragma once

#include <memory>
#include <span>
#include <string>

#include "data/library/library.h"
#include "data/model/correction.h"
#include "pipeline/job/resources.h"

namespace filmroom::labeling {
struct LabelingModels;
}

namespace filmroom::pipeline {

// Gives a library's plays with their corrections applied. The stored plays never change.
// Copies share the classifiers, which are read when first needed. Any thread may use it.
class Corrector {
 public:
  Corrector(library::Library library, Resources resources);

  const library::Library& library() const { return library_; }
  const Resources& resources() const;

  // `rulings` are the game's, and hold where no correction says otherwise.
  Play Load(const std::string& id, const Overrides& rulings = {}) const;
  Play Apply(const library::StoredPlay& file, std::span<const Correction> corrections,
             const Overrides& rulings = {}) const;

 private:
  struct Shared;
  const labeling::LabelingModels& models() const;

  library::Library library_;
  std::shared_ptr<Shared> shared_;
};

// Withdraws the doubts that a confirmation settles.
void TrustAsConfirmed(ChartedPlay& play);

// What a person vouches for in confirming a stored play. If it changes, the confirmation lapses.
std::string ConfirmedFacts(const Play& stored);

}  // namespace filmroom::pipeline
