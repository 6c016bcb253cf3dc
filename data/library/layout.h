#pragma once

// A value's layout in an archive is written once, as a function of a walker. LayoutWriter walks it
// to encode the value, and LayoutReader to decode it. A child table's `parent` column holds the
// number of a row of its parent table.

#include "data/library/archive.h"
#include "data/tables/columns.h"

namespace filmroom::library {

struct LayoutWriter {
  // A table of one row, or of none if the value is empty.
  void Optional(const char* table, const auto& value, const auto& columns) {
    if (value) columns(*value, Appender(archive[table]));
  }
  void List(const char* table, const auto& rows, const auto& columns) {
    for (const auto& row : rows) columns(row, Appender(archive[table]));
  }

  void Children(const char* table, const auto& parents, auto member, const auto& columns) {
    int number = 0;
    for (const auto& parent : parents) {
      for (const auto& row : parent.*member) {
        Appender append(archive[table]);
        append("parent", number);
        columns(row, append);
      }
      ++number;
    }
  }

  Archive archive;
};

struct LayoutReader {
  void Optional(const char* table, auto& value, const auto& columns) const {
    for (const Row& row : RowsOf(archive, table)) columns(value.emplace(), row);
  }
  void List(const char* table, auto& rows, const auto& columns) const {
    for (const Row& row : RowsOf(archive, table)) columns(rows.emplace_back(), row);
  }

  void Children(const char* table, auto& parents, auto member, const auto& columns) const {
    for (const Row& row : RowsOf(archive, table))
      columns((row.Pick("parent", parents).*member).emplace_back(), row);
  }

  const Archive& archive;
};

void ChanceColumns(auto& chances, auto&& visit) {
  visit("kind_chances", chances.kinds.values);
  visit("outcome_chances", chances.outcomes.values);
  visit("gain_chances_from", chances.gain.first_yd);
  visit("gain_chances", chances.gain.by_yard);
  visit("direction_chance", chances.direction);
  visit("snap_chance", chances.snap);
}

// What a play's file and the index both have of the whole play.
void FactColumns(auto& play, auto&& visit) {
  tables::PlayColumns(play, visit);
  tables::LaterPlayColumns(play, visit);
  tables::DefenseColumns(play.chart.front, visit);
  visit("spot_x", play.chart.scrimmage.spot.x);
  visit("spot_y", play.chart.scrimmage.spot.y);
  ChanceColumns(play.chart.chances, visit);
  visit("players_a_side", play.players_a_side);
}

void CovarianceColumns(auto& covariance, auto&& visit) {
  visit("var_x", covariance.xx);
  visit("cov_xy", covariance.xy);
  visit("var_y", covariance.yy);
}

void RigColumns(auto& rig, auto&& visit) {
  visit("x", rig.x);
  visit("y", rig.y);
  visit("height", rig.height);
  visit("distortion", rig.distortion);
  visit("crown", rig.crown);
  visit("field_width", rig.field_width);
  visit("width_px", rig.width_px);
  visit("height_px", rig.height_px);
}

void PanTiltZoomColumns(auto& aim, auto&& visit) {
  visit("pan_rad", aim.pan_rad);
  visit("tilt_rad", aim.tilt_rad);
  visit("roll_rad", aim.roll_rad);
  visit("focal_px", aim.focal_px);
}

}  // namespace filmroom::library
