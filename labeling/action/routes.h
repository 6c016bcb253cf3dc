#pragma once

// Route recognition: a classifier names the shape, and a two-leg fit gives the depth and the break.

#include <optional>
#include <string>

#include "labeling/action/classifier.h"
#include "labeling/action/glossary.h"
#include "labeling/action/legs.h"
#include "labeling/action/possession.h"
#include "labeling/formation/scene.h"

namespace filmroom::labeling {

struct Route {
  std::string shape;      // one of the classifier's
  std::string alignment;  // "backfield", "tight", "slot" or "wide"
  double depth_yd = 0;    // past the line, at the break, or at the end if there is none
  std::string turn;       // "in", "out", "back" or "none"
  TwoLegs legs;
  double confidence = 0;

  // Returns the facts that the route tree's rules may test.
  Facts facts() const;
};

// The tick at which the routes of a pass play have been run.
int RoutesEnd(const Possession& possession);

// Returns nothing for a player who stays in to block. `override_name` is the name that a person
// gave the route, if any.
std::optional<Route> ReadRoute(const Actor& receiver, const Possession& possession,
                               const Classifier& shapes, const std::string& override_name = "");

// Whether the name is of a shape that the receiver's path is nothing like.
bool Contradicts(const Actor& receiver, const std::string& name, const Possession& possession,
                 const Classifier& shapes);

}  // namespace filmroom::labeling
