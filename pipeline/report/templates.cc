#include "pipeline/report/templates.h"

#include <array>

#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/text.h"

namespace filmroom::report {
namespace {

// Text, and the tag that follows it.
struct TemplateNode {
  std::string_view text;
  char kind = '!';  // the tag's sigil, or a space for {{name}}
  std::string name;
  std::vector<TemplateNode> children;
};

// Takes the tag that `rest` starts with.
void ParseTag(const std::string& file, std::string_view& rest, TemplateNode& node) {
  const std::string_view closing = rest.starts_with("{{{") ? "}}}" : "}}";
  const size_t end = rest.find(closing);
  if (end == std::string_view::npos) throw InputError(file, "a tag is not closed");
  const std::string_view tag = Trimmed(rest.substr(2, end - 2));
  const bool has_sigil = tag.find_first_of("{&#^/!") == 0;
  node.kind = has_sigil ? tag.front() : ' ';
  node.name = Trimmed(tag.substr(has_sigil ? 1 : 0));
  rest.remove_prefix(end + closing.size());
}

// Takes the nodes up to the end of `section`, which is empty for the whole template.
std::vector<TemplateNode> ParseSection(const std::string& file, std::string_view& rest,
                                       const std::string& section, int depth) {
  constexpr int kMaxDepth = 32;
  if (depth > kMaxDepth) throw InputError(file, "its sections are nested too deeply");
  std::vector<TemplateNode> nodes;
  while (!rest.empty()) {
    TemplateNode& node = nodes.emplace_back(TemplateNode{rest.substr(0, rest.find("{{"))});
    rest.remove_prefix(node.text.size());
    if (!rest.empty()) ParseTag(file, rest, node);
    if (node.kind == '/' && depth > 0 && node.name == section) return nodes;
    if (node.kind == '/') throw InputError(file, "{{/" + node.name + "}} closes no open section");
    if (node.kind == '#' || node.kind == '^')
      node.children = ParseSection(file, rest, node.name, depth + 1);
  }
  if (depth > 0) throw InputError(file, "the section " + section + " is not closed");
  return nodes;
}

// The data of a section, within that of the sections around it.
struct TemplateScope {
  const Data& data;
  const TemplateScope* outer = nullptr;

  const Data& Find(const std::string& name) const {
    static const Data missing = false;
    if (name == ".") return data;
    if (const auto found = data.find(name); found != data.end()) return *found;
    return outer != nullptr ? outer->Find(name) : missing;
  }
};

std::string EscapedForHtml(std::string_view text) {
  constexpr std::string_view kSpecial = "&<>\"'";
  constexpr std::array kEntities = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
  std::string escaped;
  for (const char c : text) {
    const size_t special = kSpecial.find(c);
    escaped += special == std::string_view::npos ? std::string_view(&c, 1) : kEntities[special];
  }
  return escaped;
}

void FillTemplate(const std::vector<TemplateNode>& nodes, const TemplateScope& scope,
                  std::string& page) {
  for (const TemplateNode& node : nodes) {
    page += node.text;
    if (node.kind == '!' || node.kind == '/') continue;
    const Data& value = scope.Find(node.name);
    const bool is_false = value == false || (value.is_array() && value.empty());
    if (node.kind == '^') {
      if (is_false) FillTemplate(node.children, scope, page);
    } else if (node.kind == '#' && value.is_array()) {
      for (const Data& item : value) FillTemplate(node.children, {item, &scope}, page);
    } else if (node.kind == '#') {
      if (!is_false) FillTemplate(node.children, {value, &scope}, page);
    } else if (const auto* text = value.get_ptr<const std::string*>()) {
      page += node.kind == ' ' ? EscapedForHtml(*text) : *text;
    }
  }
}

constexpr size_t kMaxTemplateBytes = 1 << 20;

std::string WithPartials(const pipeline::Resources& resources, std::string text) {
  constexpr std::string_view kOpening = "{{>";
  for (size_t start = text.find(kOpening); start != std::string::npos;) {
    const size_t name = start + kOpening.size();
    const size_t end = text.find("}}", name);
    if (end == std::string::npos) break;  // the parser reports it
    const std::string partial =
        ReadTextFile(resources("report/" + text.substr(name, end - name)), kMaxTemplateBytes);
    text.replace(start, end + 2 - start, partial);
    start = text.find(kOpening, start + partial.size());
  }
  return text;
}

}  // namespace

std::string Render(const pipeline::Resources& resources, const std::string& name, Data data) {
  const std::filesystem::path path = resources("report/" + name);
  const std::string text = WithPartials(resources, ReadTextFile(path, kMaxTemplateBytes));
  data["style"] = ReadTextFile(resources("report/report.css"), kMaxTemplateBytes);
  std::string_view rest = text;
  std::string page;
  FillTemplate(ParseSection(path, rest, "", 0), {data}, page);
  return page;
}

}  // namespace filmroom::report
