#include "pipeline/batch/lessons.h"

#include "data/base/digest.h"

namespace filmroom::pipeline {

PlayLesson LessonOf(const Play& play) {
  if (play.percepts.empty()) return {};
  PlayLesson lesson{.has_percepts = true, .awaits_review = sim_bridge::AwaitsReview(play)};
  if (const std::optional<sim_bridge::FilmedDown> down = sim_bridge::FilmedDownOf(play)) {
    lesson.choices = ChoicesIn(*down);
    lesson.pool = PoolOf(*down);
    lesson.down = library::Pack(*down);
    lesson.down_digest = Digest(lesson.down);
  }
  return lesson;
}

}  // namespace filmroom::pipeline
