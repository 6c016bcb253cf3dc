filmroom_library(skills
  SOURCES skills/construction.cc skills/episode.cc skills/executor.cc skills/explanation.cc
          skills/focus.cc skills/learning.cc skills/notation.cc skills/start_conditions.cc
          skills/term.cc
  PUBLIC filmroom::model)

filmroom_resources(knowledge knowledge/football.concepts knowledge/football.skills knowledge/football.words)
