#pragma once

#include <span>
#include <vector>

#include "labeling/scouting/play_view.h"
#include "pipeline/catalog/catalog.h"

namespace filmroom::pipeline {

// The views have the entries' indices, and are valid for as long as the entries are.
inline std::vector<labeling::PlayView> ViewsOf(std::span<const Entry> entries) {
  std::vector<labeling::PlayView> views;
  views.reserve(entries.size());
  for (const Entry& entry : entries) views.push_back({entry.play, entry.summary});
  return views;
}

}  // namespace filmroom::pipeline
