filmroom_library(pipeline
  SOURCES catalog/catalog.cc catalog/filled_sheet.cc catalog/pairing.cc catalog/selection.cc
          catalog/similarity.cc catalog/teams.cc corrections/corrector.cc corrections/edits.cc
          corrections/points.cc corrections/relabeling.cc corrections/retracking.cc export.cc
          ingest/clerk.cc ingest/clip_names.cc
          ingest/feed.cc ingest/film_doubts.cc ingest/film_play.cc ingest/game_help.cc
          ingest/ingest.cc ingest/inputs.cc ingest/ledger.cc ingest/refinement.cc ingest/replay.cc
          ingest/shot_work.cc play_graph.cc playbook.cc resources.cc simulation.cc skills.cc slurm.cc
          teammates/evaluation.cc teammates/roster.cc teammates/study.cc
  PUBLIC filmroom::film filmroom::labeling filmroom::library filmroom::sim_bridge filmroom::tables
  PRIVATE fmt::fmt PkgConfig::AvUtil TBB::tbb)

# TBB's flow graph casts each task to its own type just after destroying it.
if(FILMROOM_SANITIZE MATCHES undefined)
  set_source_files_properties(ingest/ingest.cc play_graph.cc PROPERTIES COMPILE_OPTIONS -fno-sanitize=vptr)
endif()

filmroom_library(report
  SOURCES report/cards.cc report/chalk.cc report/clips.cc report/diagram.cc report/film_drawing.cc
          report/fronts.cc report/phrasebook.cc report/report.cc report/scouting.cc
          report/scouting_page.cc report/templates.cc report/track_diagram.cc report/words.cc
  PUBLIC filmroom::pipeline
  PRIVATE fmt::fmt)
file(GLOB report_pages CONFIGURE_DEPENDS report/pages/*)
filmroom_resources(report ${report_pages})

filmroom_library(web
  SOURCES web/cache.cc web/choice.cc web/film_routes.cc web/film_shelf.cc web/guard.cc web/jobs.cc
          web/library_routes.cc web/messages.cc web/play_json.cc web/play_routes.cc web/practice_routes.cc
          web/room.cc web/server.cc web/take_away_routes.cc
  PUBLIC filmroom::report nlohmann_json::nlohmann_json
  PRIVATE fmt::fmt PkgConfig::Httplib PkgConfig::Zip)
file(GLOB app CONFIGURE_DEPENDS web/app/*.html web/app/*.css web/app/*.js)
filmroom_resources(web ${app})

add_executable(filmroom cli/commands.cc cli/console.cc cli/library_commands.cc cli/main.cc
  cli/staff_commands.cc cli/teammate_commands.cc)
target_link_libraries(filmroom PRIVATE filmroom::web filmroom::synthetic CLI11::CLI11 fmt::fmt TBB::tbb)
target_compile_definitions(filmroom PRIVATE FILMROOM_VERSION="${PROJECT_VERSION}")
set_target_properties(filmroom PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS filmroom RUNTIME DESTINATION bin)
