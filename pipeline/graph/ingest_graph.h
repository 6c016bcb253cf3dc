#pragma once

// The flow graph from files to plays. messages.h has the type of each edge.
//
//   decode → detect → gather → register → tracklets → formation → track → label → perceive → store
//                       │ │       └───────────── a shot with no field ───────│──────────────→ ↑
//                       │ └──────────────────────── a table's play ──────────┘                │
//                       └──────────────────────── the end of an input ────────────────────────┘
//
// Decode, gather and store are serial, and the rest parallel. A segment that the cache has is
// neither decoded nor detected again.

#include <functional>
#include <span>
#include <string_view>

#include "pipeline/graph/stages.h"
#include "pipeline/job/observer.h"

namespace filmroom::pipeline {

struct IngestGraph {
  const Models& models;
  const StageOptions& options;
  const FilmCache& cache;
  Observer& observer;
  bool reads_cache = true;  // if not, everything is decoded, and the cache is only written

  // Calls `store_result` for each input's plays and then its end, in order, from one thread at a
  // time. Progress is reported under the name of the `task`.
  void Run(std::span<const Input> inputs, std::string_view task,
           const std::function<void(Result)>& store_result) const;
};

}  // namespace filmroom::pipeline
