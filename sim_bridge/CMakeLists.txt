filmroom_library(rush
  SOURCES rush/defense.cc rush/offense.cc rush/simulator.cc rush/state.cc rush/steering.cc
  PUBLIC filmroom::model)

filmroom_library(sim_bridge
  SOURCES coaching.cc mapping.cc senses.cc
  PUBLIC filmroom::rush filmroom::skills
  PRIVATE fmt::fmt)
