#pragma once

#include <sys/wait.h>

#include <cstdlib>
#include <string>

#include "tests/support/fixtures.h"
#include "tests/support/scripts.h"

namespace filmroom {

// Runs the built program as a user does, in a scratch folder.
class ProgramTest : public testing::Test {
 protected:
  // Returns the exit status. `first` is run in the same shell before it.
  int Filmroom(const std::string& arguments, const std::string& first = "") {
    const int status = std::system((first + "cd '" + (scratch / "").string() +
                                    "' && '" FILMROOM_PROGRAM "' " + arguments + " >out 2>err")
                                       .c_str());
    out = Slurp(scratch / "out");
    err = Slurp(scratch / "err");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  void WriteTable(const std::string& name, const synthetic::Script& script,
                  const std::string& id) const {
    scratch.Write(name, AsTable(SimulatePlay(script, OwnThirtyFive()), id));
  }

  Scratch scratch;
  std::string out;
  std::string err;
};

}  // namespace filmroom
