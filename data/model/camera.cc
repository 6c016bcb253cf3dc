#include "data/model/camera.h"

#include <algorithm>

namespace filmroom {

double Footage::FileTime(double play_s) const {
  double held_s = 0;
  for (const Freeze& freeze : freezes) {
    if (freeze.time_s <= play_s) held_s = freeze.held_s;
  }
  return play_s + held_s;
}

double Footage::PlayTime(double file_s) const {
  double held_s = 0;
  for (const Freeze& freeze : freezes) {
    if (file_s < freeze.time_s + freeze.held_s) return std::min(file_s - held_s, freeze.time_s);
    held_s = freeze.held_s;
  }
  return file_s - held_s;
}

}  // namespace filmroom
