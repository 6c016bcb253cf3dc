#pragma once

// The words on a scout card. They need only what a catalog has.

#include <string>

#include "data/model/deck.h"
#include "pipeline/catalog/catalog.h"

namespace filmroom::report {

struct CardText {
  std::string heading;    // the coach's title, or else the call, in the staff's words if it has any
  std::string formation;  // the offense's
  std::string situation;
  std::string source;
  std::string notice;  // why the picture is not the play's, if it is not
};

CardText TextOfCard(const ScoutCard& card, const pipeline::Catalog& catalog);

}  // namespace filmroom::report
