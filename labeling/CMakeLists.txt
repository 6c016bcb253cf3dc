filmroom_library(labeling
  SOURCES action/classifier.cc action/features.cc action/glossary.cc action/legs.cc
          action/possession.cc action/result.cc action/routes.cc action/runs.cc
          action/segmentation.cc action/usual_routes.cc doubts.cc intent/assignments.cc intent/course.cc
          intent/percepts.cc intent/quarterback.cc intent/timeline.cc label.cc
          lineup/alignment.cc lineup/formation.cc lineup/kicks.cc lineup/line.cc lineup/roles.cc
          lineup/roster.cc lineup/scene.cc lineup/snap.cc lineup/standing.cc
  PUBLIC filmroom::model
  PRIVATE Eigen3::Eigen fmt::fmt nlohmann_json::nlohmann_json)

if(FILMROOM_TESTS)
  filmroom_library(film_faults
    SOURCES training/film_camera.cc training/film_faults.cc
    PUBLIC filmroom::labeling)
  add_executable(write_examples training/write_examples.cc)
  target_link_libraries(write_examples filmroom::film_faults filmroom::tables fmt::fmt)
endif()

filmroom_resources(glossary glossary/routes.txt glossary/runs.txt)
filmroom_resources(models models/film_play_type.json models/film_possession.json
  models/play_type.json models/possession.json models/route_shapes.json)
