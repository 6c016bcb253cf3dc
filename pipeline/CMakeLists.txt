filmroom_library(pipeline
  SOURCES catalog/catalog.cc catalog/filled_sheet.cc catalog/pairing.cc catalog/selection.cc
          catalog/similarity.cc catalog/teams.cc export.cc ingest/clerk.cc ingest/clip_names.cc
          ingest/feed.cc ingest/film_doubts.cc ingest/film_play.cc ingest/game_help.cc
          ingest/ingest.cc ingest/inputs.cc ingest/ledger.cc ingest/refinement.cc ingest/replay.cc
          ingest/shot_work.cc play_graph.cc playbook.cc resources.cc simulation.cc skills.cc slurm.cc
  PUBLIC filmroom::film filmroom::labeling filmroom::library filmroom::sim_bridge filmroom::tables
  PRIVATE fmt::fmt PkgConfig::AvUtil TBB::tbb)

# TBB's flow graph casts each task to its own type just after destroying it.
if(FILMROOM_SANITIZE MATCHES undefined)
  set_source_files_properties(ingest/ingest.cc play_graph.cc PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr)
endif()

filmroom_library(report
  SOURCES report/diagram.cc report/film_drawing.cc report/report.cc
  PUBLIC filmroom::pipeline
  PRIVATE fmt::fmt)
filmroom_resources(report report/page.html)

add_executable(filmroom cli/commands.cc cli/console.cc cli/library_commands.cc cli/main.cc)
target_link_libraries(filmroom PRIVATE filmroom::report filmroom::synthetic CLI11::CLI11 fmt::fmt TBB::tbb)
target_compile_definitions(filmroom PRIVATE FILMROOM_VERSION="${PROJECT_VERSION}")
set_target_properties(filmroom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS filmroom RUNTIME DESTINATION bin)
