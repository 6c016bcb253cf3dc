#include "data/tables/xlsx_writer.h"

#include <fmt/core.h>
#include <zip.h>

#include <map>
#include <memory>
#include <pugixml.hpp>
#include <sstream>
#include <stdexcept>

#include "data/base/text.h"

namespace filmroom::tables {
namespace {

// Whether a spreadsheet would give the cell back unchanged if it took it for a number.
bool IsPlainNumber(const std::string& cell) {
  const std::optional<double> number = ParseNumber(cell);
  return number && cell != "-0" && fmt::format("{:.10g}", *number) == cell &&
         cell.find('e') == std::string::npos;
}

constexpr std::string_view kSchemas = "http://schemas.openxmlformats.org/";

std::string ColumnName(size_t index) {
  return (index < 26 ? "" : ColumnName(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

std::string WorksheetXml(std::span<const std::vector<std::string>> rows) {
  pugi::xml_document document;
  pugi::xml_node sheet = document.append_child("worksheet");
  sheet.append_attribute("xmlns") = fmt::format("{}spreadsheetml/2006/main", kSchemas).c_str();
  pugi::xml_node data = sheet.append_child("sheetData");
  for (size_t y = 0; y < rows.size(); ++y) {
    pugi::xml_node row = data.append_child("row");
    row.append_attribute("r") = y + 1;
    for (size_t x = 0; x < rows[y].size(); ++x) {
      std::string text = AsUtf8(rows[y][x]);
      // XML cannot hold control characters.
      std::erase_if(text,
                    [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; });
      if (text.empty()) continue;
      // Excel would read `_x000D_` as an escape.
      for (size_t at = text.find("_x"); at != std::string::npos; at = text.find("_x", at + 2)) {
        if (at + 6 < text.size() && text[at + 6] == '_') text.insert(at + 1, "x005F_");
      }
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

std::string Zipped(const std::map<std::string, std::string>& parts) {
  const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> memory(
      zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
  zip_source_keep(memory.get());  // the archive frees it too
  zip_t* zip = zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr);
  for (const auto& [name, xml] : parts)
    zip_file_add(zip, name.c_str(), zip_source_buffer(zip, xml.data(), xml.size(), 0), 0);
  zip_stat_t status{};
  if (zip_close(zip) != 0 || zip_source_stat(memory.get(), &status) != 0 ||
      zip_source_open(memory.get()) != 0)
    throw std::logic_error("a workbook could not be built in memory");
  std::string bytes(status.size, '\0');
  zip_source_read(memory.get(), bytes.data(), bytes.size());
  zip_source_close(memory.get());
  return bytes;
}

}  // namespace

std::string XlsxBytes(std::span<const std::vector<std::string>> rows) {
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
  return Zipped(parts);
}

}  // namespace filmroom::tables
