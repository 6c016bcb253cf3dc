#pragma once

#include <string>
#include <vector>

#include "data/library/library.h"

namespace filmroom::pipeline {

// A play's corrections in order, each as in "swap LWR and LSR at 2.4 s". `play` has them applied,
// and `stored` has not.
std::vector<std::string> CorrectionsInWords(const library::Library& library, const Play& stored,
                                            const Play& play);

}  // namespace filmroom::pipeline
