#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace filmroom::pipeline {

// Finds the models, the knowledge and the glossary.
class Resources {
 public:
  // A file under `own`, if that is given, stands in for the shipped file of the same name.
  explicit Resources(std::filesystem::path own = {});

  // The user's folder. Empty if there is none.
  const std::filesystem::path& own() const { return own_; }

  // The path of a resource, such as "glossary/routes.txt".
  std::filesystem::path operator()(const std::string& name) const;

  // The names of the shipped resources in a folder, in order.
  std::vector<std::string> Shipped(const std::string& folder) const;

  // The user's own files in a folder of resources that have the extension, in order of name.
  std::vector<std::filesystem::path> Own(const std::string& folder,
                                         const std::string& extension) const;

 private:
  std::filesystem::path own_;
  std::filesystem::path shipped_;
};

}  // namespace filmroom::pipeline
