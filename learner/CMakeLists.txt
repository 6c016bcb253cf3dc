filmroom_library(skills
  SOURCES skills/construction.cc skills/episode.cc skills/executor.cc skills/explanation.cc
          skills/focus.cc skills/learning.cc skills/notation.cc skills/start_conditions.cc
          skills/term.cc
  PUBLIC filmroom::model)

filmroom_library(cases
  SOURCES cases/agent.cc cases/annealing.cc cases/box_tree.cc cases/grid_cases.cc cases/sight_cases.cc
  PUBLIC filmroom::model)

filmroom_resources(knowledge knowledge/football.concepts knowledge/football.skills knowledge/football.words)
