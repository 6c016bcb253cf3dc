#include "pipeline/ingest/ledger.h"

#include <fmt/core.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <atomic>
#include <map>

#include "data/library/corrections.h"
#include "data/library/records.h"
#include "data/model/digest.h"
#include "data/model/error.h"
#include "data/tables/sheet_file.h"
#include "pipeline/corrections/points.h"

namespace filmroom::pipeline {
namespace {

namespace fs = std::filesystem;
using library::Receipt;

std::string ReadingOf(const Input& input, const std::string& options) {
  std::string all = input.fingerprint + options;
  if (input.field) all += input.field->code;
  for (const Calibration& calibration : input.calibrations) {
    for (const auto& [in_picture, on_field] : calibration.landmarks)
      all += fmt::format(" {} {} {} {} {}", calibration.time_s, in_picture.x, in_picture.y,
                         on_field.x, on_field.y);
  }
  return Digest(all);
}

class Ledger {
 public:
  explicit Ledger(const library::Library& library) : library_(library) {
    for (Play& play : library.List().plays) {
      ids_by_reading_.emplace(play.origin.reading, play.id);
      plays_.emplace(play.id, std::move(play));
    }
    for (Receipt& receipt : library::LoadReceipts(library)) {
      paths_by_reading_.emplace(receipt.reading, receipt.path);
      receipts_.emplace(receipt.path, std::move(receipt));
    }
    std::vector<std::string> reported_by_listing;
    notes_ = library::LoadGameNotes(library, reported_by_listing);
    sheets_ = library::LoadSheets(library, reported_by_listing);
  }

  // A file that has not been touched since its receipt need not be read to know its content.
  // Returns false for a breakdown sheet, which it stores.
  bool Identify(Input& input, const std::string& options) const {
    std::error_code ignored;
    if (!input.fault.empty() || !fs::is_regular_file(input.path, ignored)) return true;
    input.stamp = library::StampOf(input.path);
    const auto receipt = receipts_.find(InFull(input.path));
    if (receipt != receipts_.end() && receipt->second.stamp == input.stamp) {
      input.fingerprint = receipt->second.fingerprint;
    } else if (std::optional<Sheet> sheet = TrySheet(input)) {
      sheet->path = InFull(input.path);
      Store(library_, *sheet);
      ForgetOldNames(*sheet);
      ForgetFailure(input);
      return false;
    } else if (input.bytes > 0) {
      input.fingerprint = Fingerprint(input.path);
    }
    if (input.fingerprint.empty()) return true;
    AddClickedPoints(input);
    input.reading = ReadingOf(input, options);
    return true;
  }

  void NoteContent(const Input& input) { readings_now_[InFull(input.path)] = input.reading; }

  // Returns the ids of its plays if it need not be read.
  std::optional<std::vector<std::string>> Check(Input& input, bool again) {
    if (input.reading.empty()) return std::nullopt;
    const Receipt* receipt = again ? nullptr : WholeReceipt(input);
    const std::string path = InFull(input.path);
    const std::string holder = receipt != nullptr && StillHolds(*receipt) ? receipt->path : path;
    const std::string& first = first_paths_.emplace(input.fingerprint, holder).first->second;
    if (first != path) {
      input.same_as = first;
      return std::nullopt;
    }
    if (receipt == nullptr) {
      if (!again && !paths_by_reading_.contains(input.reading)) Resume(input);
      return std::nullopt;
    }
    Relocate(*receipt, input);
    return receipt->play_ids;
  }

 private:
  static std::optional<Sheet> TrySheet(Input& input) try {
    return tables::ReadSheet(input.path);
  } catch (const InputError& error) {
    input.fault = error.cause();
    return std::nullopt;
  }

  // The latest come first, so that they are the ones used.
  void AddClickedPoints(Input& input) const try {
    for (const Correction& correction : LoadCorrectionsUnder(library_, input.fingerprint)) {
      const auto points = correction.fix == Fix::kPoints
                              ? ParsePoints(correction.value, correction.time_s)
                              : std::nullopt;
      if (!points) continue;
      input.field = points->field;
      input.calibrations.insert(input.calibrations.begin(), points->calibration);
    }
  } catch (const InputError&) {
    return;  // a listing names the damaged file
  }

  // A sheet that has been renamed or moved would otherwise compete with its own older copy.
  void ForgetOldNames(const Sheet& sheet) const {
    for (const Sheet& old : sheets_) {
      const bool same_opening =
          !old.rows.empty() && !sheet.rows.empty() && old.rows.front() == sheet.rows.front();
      const bool moved =
          old.rows == sheet.rows || (same_opening && FolderOf(old.path) == FolderOf(sheet.path));
      if (moved && library::StampOf(old.path).empty()) RemoveSheet(library_, old.path);
    }
  }

  void ForgetFailure(const Input& input) const {
    if (plays_.contains(UnreadId(input.path))) library_.Remove(UnreadId(input.path));
  }

  // One of the same reading whose plays are all still there, and for choice the input's own.
  const Receipt* WholeReceipt(const Input& input) const {
    const Receipt* found = nullptr;
    for (auto [entry, end] = paths_by_reading_.equal_range(input.reading); entry != end; ++entry) {
      const Receipt& receipt = receipts_.at(entry->second);
      const bool whole = std::ranges::all_of(receipt.play_ids, [&](const std::string& id) {
        const auto play = plays_.find(id);
        if (play == plays_.end()) return false;
        // Two tables may hold the same play, and then the later one's stands.
        const Origin& origin = play->second.origin;
        return origin.reading == receipt.reading ||
               (!origin.game.empty() && origin.path != receipt.path);
      });
      if (whole && (found == nullptr || StillHolds(receipt))) found = &receipt;
    }
    return found;
  }

  bool StillHolds(const Receipt& receipt) const {
    const auto now = readings_now_.find(receipt.path);
    return now != readings_now_.end() ? now->second == receipt.reading
                                      : library::StampOf(receipt.path) == receipt.stamp;
  }

  void Resume(Input& input) const {
    for (auto [entry, end] = ids_by_reading_.equal_range(input.reading); entry != end; ++entry) {
      const Origin& origin = plays_.at(entry->second).origin;
      if (origin.path != InFull(input.path)) continue;
      input.stored_ids.insert(entry->second);
      input.stored_to_s = std::max(input.stored_to_s, origin.to_s);
    }
  }

  void Relocate(Receipt receipt, const Input& input) {
    const Origin origin = OriginOf(input);
    for (const std::string& id : receipt.play_ids) {
      const Origin& stored = plays_.at(id).origin;
      // Naming a wide clip alone does not take its tight one away.
      const bool same_angles =
          origin.other_angles.empty() || stored.other_angles == origin.other_angles;
      if (stored.reading != receipt.reading || (stored.path == origin.path && same_angles))
        continue;
      Play play = library_.Load(id);
      play.source = input.path;
      play.origin.path = origin.path;
      play.origin.other_angles = origin.other_angles;
      library_.Store(play);
    }
    ForgetFailure(input);
    if (receipt.path == origin.path && receipt.stamp == input.stamp) return;
    CarryNotes(receipt.path, origin.path);
    CarryNotes(FolderOf(receipt.path), FolderOf(origin.path));
    receipt.path = origin.path;
    receipt.stamp = input.stamp;
    Store(library_, receipt);
  }

  // What has been said of a game follows its film.
  void CarryNotes(const std::string& from, const std::string& to) {
    const auto notes = std::ranges::find(notes_, from, &GameNotes::key);
    if (notes == notes_.end() || std::ranges::count(notes_, to, &GameNotes::key) > 0) return;
    notes_.push_back(GameNotes(*notes));
    notes_.back().key = to;
    Store(library_, notes_.back());
  }

  const library::Library& library_;
  std::map<std::string, Play> plays_;
  std::multimap<std::string, std::string> ids_by_reading_;
  std::map<std::string, Receipt> receipts_;  // by path
  std::multimap<std::string, std::string> paths_by_reading_;
  std::vector<GameNotes> notes_;
  std::vector<Sheet> sheets_;
  std::map<std::string, std::string> readings_now_;  // of this batch, by path
  std::map<std::string, std::string> first_paths_;   // of this batch, by fingerprint
};

}  // namespace

Origin OriginOf(const Input& input) {
  Origin origin{InFull(input.path), input.reading};
  for (const fs::path& angle : input.other_angles)
    origin.other_angles += (origin.other_angles.empty() ? "" : " | ") + angle.filename().string();
  return origin;
}

std::string UnreadId(const fs::path& path) { return "unread-" + Digest(InFull(path).string()); }

Settled Settle(std::vector<Input>& inputs, const std::string& options, bool again,
               const library::Library& library, Observer& observer) {
  Ledger ledger(library);
  std::vector<char> to_read(inputs.size());
  std::atomic<double> done = 0;
  tbb::parallel_for_each(inputs, [&](Input& input) {
    to_read[&input - inputs.data()] = ledger.Identify(input, options) ? 1 : 0;
    observer.Progress("check", (done += 1) / static_cast<double>(inputs.size()));
  });
  for (const Input& input : inputs) ledger.NoteContent(input);

  Settled settled;
  std::vector<Input> rest;
  for (size_t i = 0; i < inputs.size(); ++i) {
    if (to_read[i] == 0) {
      ++settled.sheets;
    } else if (const auto ids = ledger.Check(inputs[i], again)) {
      ++settled.inputs;
      settled.play_ids.insert(settled.play_ids.end(), ids->begin(), ids->end());
    } else {
      rest.push_back(std::move(inputs[i]));
    }
  }
  inputs = std::move(rest);
  return settled;
}

}  // namespace filmroom::pipeline
