#pragma once

#include <optional>
#include <string>

#include "labeling/action/classifier.h"
#include "labeling/action/glossary.h"
#include "labeling/action/legs.h"
#include "labeling/action/possession.h"
#include "labeling/lineup/scene.h"

namespace filmroom::labeling {

struct Route {
  std::string shape;      // one of the classifier's
  std::string alignment;  // "backfield", "tight", "slot" or "wide"
  double depth_yd = 0;    // past the line, at the break, or at the end if there is none
  std::string turn;       // "in", "out", "back" or "none"
  TwoLegs legs;
  double confidence = 0;

  // What the route tree may test.
  Facts facts() const;
};

// The tick at which the routes of a pass play have been run.
int RoutesEnd(const Possession& possession);

// Empty for a player who stays in to block. `ruled` is the name that a person gave it, if any.
std::optional<Route> ReadRoute(const Actor& receiver, const Possession& possession,
                               const Classifier& shapes, const std::string& ruled = "");

// Whether the name is of a shape that the receiver's path is nothing like.
bool Contradicts(const Actor& receiver, const std::string& name, const Possession& possession,
                 const Classifier& shapes);

}  // namespace filmroom::labeling
