#include "pipeline/report/templates.h"

#include "data/model/error.h"
#include "data/model/text.h"

namespace filmroom::report {

std::string Render(const pipeline::Resources& resources, const std::string& name, Data data) {
  constexpr size_t kMostBytes = 1 << 20;
  const std::filesystem::path path = resources("report/" + name);
  kainjow::mustache::mustache page(ReadTextFile(path, kMostBytes));
  if (!page.is_valid()) throw InputError(path, page.error_message());
  data.set("style", ReadTextFile(resources("report/report.css"), kMostBytes));
  return page.render(data);
}

}  // namespace filmroom::report
