add_subdirectory(skills)
add_subdirectory(cases)

filmroom_resources(knowledge knowledge/football.concepts knowledge/football.skills knowledge/football.words)
filmroom_resources(knowledge/defense
  knowledge/defense/football.concepts knowledge/defense/football.skills knowledge/defense/football.words)
