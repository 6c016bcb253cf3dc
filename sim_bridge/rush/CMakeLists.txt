filmroom_library(rush
  PUBLIC filmroom::playbook)
filmroom_resources(rush data/defenses.rush data/traits.rush data/power.play data/pro.play data/split.play)
