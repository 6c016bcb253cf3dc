#pragma once

#include <span>
#include <vector>

#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

struct Likeness {
  const Entry* entry = nullptr;
  double apart_yd = 0;  // between the backs and receivers, over the first three seconds
  bool mirrored = false;
};

// The `count` plays most like one, nearest first, each as it is or flipped.
std::vector<Likeness> FindSimilar(const Entry& play, std::span<const Entry* const> among,
                                  size_t count);

// Groups some of the entries by what their players did, whatever they are called and to whichever
// side. The largest group comes first, and each starts with its most typical play.
std::vector<std::vector<size_t>> GroupByWhatWasRun(std::span<const Entry> entries,
                                                   std::span<const size_t> plays);

// Gives a play with no formation or play name that of the tagged play that looks most like it, if
// one looks the same. Names stay within one game's offense, or within a team that the user has
// named.
void CarryNames(Catalog& catalog);

}  // namespace filmroom::pipeline
