add_subdirectory(skills)
add_subdirectory(cases)
add_subdirectory(rules)

filmroom_resources(knowledge
  knowledge/football.choices knowledge/football.concepts knowledge/football.skills knowledge/football.words)
filmroom_resources(knowledge/defense
  knowledge/defense/football.concepts knowledge/defense/football.skills knowledge/defense/football.words)
