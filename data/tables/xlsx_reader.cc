#include "data/tables/xlsx_reader.h"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <pugixml.hpp>

#include <charconv>
#include "data/base/error.h"
#include "data/base/files.h"
#include "data/base/text.h"
#include "data/tables/excel_dates.h"

namespace filmroom::tables {
namespace {

using Zip = std::unique_ptr<zip_t, void (*)(zip_t*)>;

// Shared strings let a small file stand for a vast sheet, so what it unfolds to is limited too.
constexpr size_t kMaxBytes = kMaxSheetMb << 20;
constexpr size_t kMaxWorksheets = 32;

// Some writers give every element a namespace prefix.
bool Is(pugi::xml_node node, std::string_view name) {
  const std::string_view full = node.name();
  return full.substr(full.find(':') + 1) == name;
}

pugi::xml_node Child(pugi::xml_node node, std::string_view name) {
  return node.find_child([&](pugi::xml_node child) { return Is(child, name); });
}

// Excel writes a character that XML cannot hold as `_x000D_`. Of a line break, the feed is enough.
std::string Unescaped(std::string text) {
  constexpr size_t kLength = 7;
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    const char* const escape = text.data() + i;
    unsigned code = 0;
    const bool is_escape =
        i + kLength <= text.size() && text.compare(i, 2, "_x") == 0 && escape[6] == '_' &&
        std::from_chars(escape + 2, escape + 6, code, 16).ptr == escape + 6 && code < 0x80;
    if (!is_escape) {
      plain += text[i];
      continue;
    }
    if (code >= ' ' || code == '\n' || code == '\t') plain += static_cast<char>(code);
    i += kLength - 1;
  }
  return plain;
}

// A text is either plain or in runs of different styles.
std::string TextOf(pugi::xml_node item) {
  std::string text = Child(item, "t").child_value();
  for (const pugi::xml_node run : item) text += Is(run, "r") ? Child(run, "t").child_value() : "";
  return Unescaped(std::move(text));
}

class Workbook {
 public:
  explicit Workbook(const std::filesystem::path& path)
      : path_(path), zip_(zip_open(path.c_str(), ZIP_RDONLY, nullptr), zip_discard) {
    if (!zip_) Fail("this workbook is damaged or cut off; save it again");
    const pugi::xml_document strings = Part("xl/sharedStrings.xml");
    for (const pugi::xml_node item : strings.document_element()) strings_.push_back(TextOf(item));
    ReadDateStyles();
    counts_from_1904_ = Child(Part("xl/workbook.xml").document_element(), "workbookPr")
                            .attribute("date1904")
                            .as_bool();
  }

  // Returns each one's name and the name of its part, in the order of their tabs.
  std::vector<std::pair<std::string, std::string>> VisibleWorksheets() const {
    const pugi::xml_document links = Part("xl/_rels/workbook.xml.rels");
    const pugi::xml_document book = Part("xl/workbook.xml");
    const pugi::xml_node sheets = Child(book.document_element(), "sheets");
    if (!sheets.first_child()) Fail("this archive is not an Excel workbook; unpack it first");
    std::vector<std::pair<std::string, std::string>> parts;
    for (const pugi::xml_node sheet : sheets) {
      if (std::string_view(sheet.attribute("state").as_string("visible")) != "visible") continue;
      const pugi::xml_attribute id = sheet.find_attribute(
          [](pugi::xml_attribute a) { return std::string_view(a.name()).ends_with(":id"); });
      const std::string target = links.document_element()
                                     .find_child_by_attribute("Id", id.value())
                                     .attribute("Target")
                                     .value();
      parts.emplace_back(sheet.attribute("name").value(),
                         target.starts_with('/') ? target.substr(1) : "xl/" + target);
      if (parts.size() == kMaxWorksheets) break;
    }
    return parts;
  }

  std::vector<RowOfCells> Rows(const std::string& part) {
    const pugi::xml_document sheet = Part(part);
    std::vector<RowOfCells> rows;
    size_t number = 0;  // of the row, from 1
    for (const pugi::xml_node row : Child(sheet.document_element(), "sheetData")) {
      RowOfCells cells;
      size_t column = 0;
      for (const pugi::xml_node cell : row) {
        column = ColumnOf(cell.attribute("r").value(), column + 1);
        const std::string value(Trimmed(ValueOf(cell)));
        if (value.empty()) continue;
        if (column > kMaxSheetColumns)
          Fail(fmt::format("it has more than the limit of {} columns", kMaxSheetColumns));
        Count(value.size() + sizeof(std::string) * (column - std::min(column, cells.size())));
        cells.resize(std::max(cells.size(), column));
        cells[column - 1] = value;
      }
      number = std::max<size_t>(row.attribute("r").as_uint(), number + 1);
      if (cells.empty()) continue;
      Count(sizeof(RowOfCells) * (number - rows.size()));
      rows.resize(number);
      rows.back() = std::move(cells);
    }
    return rows;
  }

 private:
  [[noreturn]] void Fail(const std::string& cause) const { throw InputError(path_, cause); }
  [[noreturn]] void FailLarge() const {
    Fail(fmt::format("unpacked, it is larger than the limit of {} MB", kMaxSheetMb));
  }

  void Count(size_t bytes) {
    if ((bytes_ += bytes) > kMaxBytes) FailLarge();
  }

  // Returns the column of a reference such as `AB12`, counted from 1.
  static size_t ColumnOf(std::string_view reference, size_t otherwise) {
    size_t column = 0;
    for (const char c : reference.substr(0, 4)) {
      if (c < 'A' || c > 'Z') break;
      column = 26 * column + (c - 'A' + 1);
    }
    return column > 0 ? column : otherwise;
  }

  std::string ValueOf(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = Child(cell, "v").text();
    if (type == "inlineStr") return TextOf(Child(cell, "is"));
    if (value.empty()) return "";
    if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";
    if (type == "s") {
      if (value.as_ullong() >= strings_.size())
        Fail("this workbook is damaged: a cell's text is missing");
      return strings_[value.as_ullong()];
    }
    if (type == "d") return std::string(Split(value.get(), 'T').front());
    const std::optional<double> number = ParseNumber(value.get());
    if (!number || type == "str") return Unescaped(value.get());
    const size_t style = cell.attribute("s").as_uint();
    const DateStyle date_style =
        style < date_styles_.size() ? date_styles_[style] : DateStyle::kNone;
    return DateText(*number, date_style, counts_from_1904_)
        .value_or(fmt::format("{:.15g}", *number));
  }

  void ReadDateStyles() {
    const pugi::xml_document styles = Part("xl/styles.xml");
    std::map<int, DateStyle> custom;
    for (const pugi::xml_node format : Child(styles.document_element(), "numFmts"))
      custom[format.attribute("numFmtId").as_int()] =
          DateStyleOf(format.attribute("formatCode").value());
    for (const pugi::xml_node style : Child(styles.document_element(), "cellXfs")) {
      const int id = style.attribute("numFmtId").as_int();
      date_styles_.push_back(custom.contains(id) ? custom[id] : BuiltInDateStyle(id));
    }
  }

  // Empty if there is no such part.
  pugi::xml_document Part(const std::string& name) const {
    pugi::xml_document document;
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
        zip_fopen(zip_.get(), name.c_str(), ZIP_FL_NOCASE), zip_fclose);
    if (!file) return document;
    std::string text;
    std::array<char, 1 << 14> piece{};
    zip_int64_t size = 0;
    while ((size = zip_fread(file.get(), piece.data(), piece.size())) > 0) {
      if (text.append(piece.data(), size).size() > kMaxBytes) FailLarge();
    }
    if (size < 0 || !document.load_buffer(text.data(), text.size(),
                                          pugi::parse_default | pugi::parse_ws_pcdata_single))
      Fail("this workbook is damaged: " + name + " cannot be read");
    return document;
  }

  std::filesystem::path path_;
  Zip zip_;
  std::vector<std::string> strings_;
  std::vector<DateStyle> date_styles_;  // by the number of a cell's style
  bool counts_from_1904_ = false;
  size_t bytes_ = 0;
};

}  // namespace

bool IsZip(const std::filesystem::path& path) { return ReadOpening(path, 4) == "PK\3\4"; }

void ReadXlsx(const std::filesystem::path& path, const WorksheetHandler& handler) {
  Workbook workbook(path);
  for (const auto& [name, part] : workbook.VisibleWorksheets()) handler(name, workbook.Rows(part));
}

}  // namespace filmroom::tables
