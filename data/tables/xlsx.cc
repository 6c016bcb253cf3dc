#include "data/tables/xlsx.h"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <memory>
#include <pugixml.hpp>
#include <sstream>

#include "data/model/error.h"
#include "data/model/text.h"

namespace filmroom::tables {
namespace {

using Zip = std::unique_ptr<zip_t, void (*)(zip_t*)>;

// Shared strings let a small file stand for a vast sheet, so what it unfolds to is limited too.
constexpr size_t kMostBytes = kMostSheetMb << 20;
constexpr size_t kMostWorksheets = 32;

// Some writers give every element a namespace prefix.
bool Is(pugi::xml_node node, std::string_view name) {
  const std::string_view full = node.name();
  return full.substr(full.find(':') + 1) == name;
}

pugi::xml_node Child(pugi::xml_node node, std::string_view name) {
  return node.find_child([&](pugi::xml_node child) { return Is(child, name); });
}

// Plain, or in runs of different styles.
std::string TextOf(pugi::xml_node item) {
  std::string text = Child(item, "t").child_value();
  for (const pugi::xml_node run : item) text += Is(run, "r") ? Child(run, "t").child_value() : "";
  return text;
}

class Workbook {
 public:
  explicit Workbook(const std::filesystem::path& path)
      : path_(path), zip_(zip_open(path.c_str(), ZIP_RDONLY, nullptr), zip_discard) {
    if (!zip_) Fail("this workbook is damaged or cut off; save it again");
    const pugi::xml_document strings = Part("xl/sharedStrings.xml");
    for (const pugi::xml_node item : strings.document_element()) strings_.push_back(TextOf(item));
  }

  // The parts that hold them, in the order of their tabs.
  std::vector<std::string> Worksheets() const {
    const pugi::xml_document links = Part("xl/_rels/workbook.xml.rels");
    const pugi::xml_document book = Part("xl/workbook.xml");
    std::vector<std::string> parts;
    for (const pugi::xml_node sheet : Child(book.document_element(), "sheets")) {
      const pugi::xml_attribute id = sheet.find_attribute(
          [](pugi::xml_attribute a) { return std::string_view(a.name()).ends_with(":id"); });
      const std::string target = links.document_element()
                                     .find_child_by_attribute("Id", id.value())
                                     .attribute("Target")
                                     .value();
      parts.push_back(target.starts_with('/') ? target.substr(1) : "xl/" + target);
      if (parts.size() == kMostWorksheets) break;
    }
    if (parts.empty()) Fail("this archive is not an Excel workbook; unpack it first");
    return parts;
  }

  std::vector<RowOfCells> Rows(const std::string& part) {
    const pugi::xml_document sheet = Part(part);
    std::vector<RowOfCells> rows;
    for (const pugi::xml_node row : Child(sheet.document_element(), "sheetData")) {
      RowOfCells cells;
      size_t column = 0;
      for (const pugi::xml_node cell : row) {
        column = ColumnOf(cell.attribute("r").value(), column + 1);
        const std::string value(Trimmed(ValueOf(cell)));
        if (value.empty()) continue;
        if (column > kMostSheetColumns)
          Fail(fmt::format("it has more than the limit of {} columns", kMostSheetColumns));
        Count(value.size() + sizeof(std::string) * (column - std::min(column, cells.size())));
        cells.resize(std::max(cells.size(), column));
        cells[column - 1] = value;
      }
      if (!cells.empty()) rows.push_back(std::move(cells));
    }
    return rows;
  }

 private:
  [[noreturn]] void Fail(const std::string& cause) const { throw InputError(path_, cause); }
  [[noreturn]] void FailLarge() const {
    Fail(fmt::format("unpacked, it is larger than the limit of {} MB", kMostSheetMb));
  }

  void Count(size_t bytes) {
    if ((bytes_ += bytes) > kMostBytes) FailLarge();
  }

  // From 1, by the letters of a reference such as `AB12`.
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
    const std::optional<double> number = ParseNumber(value.get());
    return number && type != "str" ? fmt::format("{:.15g}", *number) : value.get();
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
      if (text.append(piece.data(), size).size() > kMostBytes) FailLarge();
    }
    if (size < 0 || !document.load_buffer(text.data(), text.size(),
                                          pugi::parse_default | pugi::parse_ws_pcdata_single))
      Fail("this workbook is damaged: " + name + " cannot be read");
    return document;
  }

  std::filesystem::path path_;
  Zip zip_;
  std::vector<std::string> strings_;
  size_t bytes_ = 0;
};

constexpr std::string_view kSchemas = "http://schemas.openxmlformats.org/";

std::string ColumnName(size_t index) {
  return (index < 26 ? "" : ColumnName(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

std::string WorksheetXml(std::span<const RowOfCells> rows) {
  pugi::xml_document document;
  pugi::xml_node sheet = document.append_child("worksheet");
  sheet.append_attribute("xmlns") = fmt::format("{}spreadsheetml/2006/main", kSchemas).c_str();
  pugi::xml_node data = sheet.append_child("sheetData");
  for (size_t y = 0; y < rows.size(); ++y) {
    pugi::xml_node row = data.append_child("row");
    row.append_attribute("r") = y + 1;
    for (size_t x = 0; x < rows[y].size(); ++x) {
      std::string text = AsUtf8(rows[y][x]);
      // XML cannot hold these.
      std::erase_if(text,
                    [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; });
      if (text.empty()) continue;
      pugi::xml_node cell = row.append_child("c");
      cell.append_attribute("r") = (ColumnName(x) + std::to_string(y + 1)).c_str();
      if (!IsPlainNumber(text)) cell.append_attribute("t") = "inlineStr";
      (IsPlainNumber(text) ? cell.append_child("v") : cell.append_child("is").append_child("t"))
          .text() = text.c_str();
    }
  }
  std::ostringstream xml;
  document.save(xml, "", pugi::format_raw);
  return xml.str();
}

std::string LinkXml(std::string_view type, std::string_view target) {
  return fmt::format(
      R"(<Relationships xmlns="{0}package/2006/relationships">)"
      R"(<Relationship Id="r1" Type="{0}officeDocument/2006/relationships/{1}" Target="{2}"/></Relationships>)",
      kSchemas, type, target);
}

}  // namespace

bool IsPlainNumber(const std::string& cell) {
  const std::optional<double> number = ParseNumber(cell);
  return number && cell != "-0" && fmt::format("{:.10g}", *number) == cell &&
         cell.find('e') == std::string::npos;
}

bool IsZip(const std::filesystem::path& path) {
  std::string magic(4, '\0');
  return std::ifstream(path, std::ios::binary).read(magic.data(), 4) && magic == "PK\3\4";
}

void ReadXlsx(const std::filesystem::path& path,
              const std::function<bool(std::span<const RowOfCells>)>& take) {
  Workbook workbook(path);
  for (const std::string& part : workbook.Worksheets()) {
    if (take(workbook.Rows(part))) return;
  }
}

void WriteXlsx(const std::filesystem::path& path, std::span<const RowOfCells> rows) {
  const std::map<std::string, std::string> parts = {
      {"[Content_Types].xml",
       fmt::format(
           R"(<Types xmlns="{0}package/2006/content-types">)"
           R"(<Default Extension="rels" ContentType="{1}package.relationships+xml"/>)"
           R"(<Override PartName="/xl/workbook.xml" ContentType="{1}{2}sheet.main+xml"/>)"
           R"(<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{1}{2}worksheet+xml"/></Types>)",
           kSchemas, "application/vnd.openxmlformats-", "officedocument.spreadsheetml.")},
      {"_rels/.rels", LinkXml("officeDocument", "xl/workbook.xml")},
      {"xl/_rels/workbook.xml.rels", LinkXml("worksheet", "worksheets/sheet1.xml")},
      {"xl/workbook.xml",
       fmt::format(
           R"(<workbook xmlns="{0}spreadsheetml/2006/main" xmlns:r="{0}officeDocument/2006/relationships">)"
           R"(<sheets><sheet name="Breakdown" sheetId="1" r:id="r1"/></sheets></workbook>)",
           kSchemas)},
      {"xl/worksheets/sheet1.xml", WorksheetXml(rows)}};
  Zip zip(zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr), zip_discard);
  bool written = zip != nullptr;
  for (const auto& [name, xml] : parts) {
    written =
        written && zip_file_add(zip.get(), name.c_str(),
                                zip_source_buffer(zip.get(), xml.data(), xml.size(), 0), 0) >= 0;
  }
  if (!written || zip_close(zip.get()) != 0)
    throw InputError(path, "cannot be written; check the folder's permissions and free space");
  std::ignore = zip.release();  // closing it freed it
}

}  // namespace filmroom::tables
