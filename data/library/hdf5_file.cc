#include "data/library/hdf5_file.h"

#include <hdf5.h>

#include <algorithm>
#include <mutex>

#include "data/base/error.h"
#include "data/base/files.h"

namespace filmroom::library {
namespace {

constexpr const char* kVersionAttribute = "format_version";
constexpr size_t kCompressedFromBytes =
    2048;  // smaller datasets gain less than a chunk index costs
constexpr size_t kMaxDatasetBytes = size_t{1} << 30;

template <typename Result>
Result Checked(Result result) {
  if (result < 0) throw DamagedArchive("HDF5 cannot read it");
  return result;
}

class Handle {
 public:
  explicit Handle(hid_t id) : id_(Checked(id)) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() { H5Idec_ref(id_); }

  hid_t operator*() const { return id_; }

 private:
  hid_t id_;
};

std::unique_lock<std::mutex> EnterHdf5() {
  static std::mutex mutex;
  std::unique_lock lock(mutex);
  H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
  return lock;
}

void WriteDataset(hid_t group, const std::string& name, hid_t type, hsize_t count, const void* data,
                  Compression compression) {
  const Handle space(H5Screate_simple(1, &count, nullptr));
  const Handle settings(H5Pcreate(H5P_DATASET_CREATE));
  H5Pset_obj_track_times(*settings, false);
  if (count * H5Tget_size(type) >= kCompressedFromBytes) {
    H5Pset_chunk(*settings, 1, &count);
    if (compression == Compression::kDeflate) {
      H5Pset_shuffle(*settings);
      H5Pset_deflate(*settings, 1);
    }
    H5Pset_fletcher32(*settings);
  } else {
    H5Pset_layout(*settings, H5D_COMPACT);  // inside the header, under its checksum
  }
  const Handle dataset(
      H5Dcreate2(group, name.c_str(), type, *space, H5P_DEFAULT, *settings, H5P_DEFAULT));
  if (count > 0) Checked(H5Dwrite(*dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, data));
}

void WriteColumn(hid_t group, const std::string& name, const Column& column,
                 Compression compression) {
  if (const auto* numbers = std::get_if<Numbers>(&column)) {
    return WriteDataset(group, name, H5T_NATIVE_DOUBLE, numbers->size(), numbers->data(),
                        compression);
  }
  if (const auto* bytes = std::get_if<Bytes>(&column)) {
    return WriteDataset(group, name, H5T_NATIVE_UCHAR, bytes->size(), bytes->data(), compression);
  }
  const auto& texts = std::get<Texts>(column);
  size_t width = 1;
  for (const std::string& text : texts) width = std::max(width, text.size());
  std::string packed;
  for (const std::string& text : texts) packed.append(text).append(width - text.size(), '\0');
  const Handle type(H5Tcopy(H5T_C_S1));
  H5Tset_size(*type, width);
  H5Tset_strpad(*type, H5T_STR_NULLPAD);
  H5Tset_cset(*type, H5T_CSET_UTF8);
  WriteDataset(group, name, *type, texts.size(), packed.data(), compression);
}

// Makes HDF5 keep a file in `image`, which outlives the file's closing. H5Fget_file_image would be
// simpler, but in HDF5 1.10 its copy has a wrong superblock checksum.
void KeepInMemory(hid_t access, std::string& image) {
  H5FD_file_image_callbacks_t callbacks{};
  callbacks.image_realloc = [](void* /*old*/, size_t size, H5FD_file_image_op_t /*why*/,
                               void* into) -> void* {
    static_cast<std::string*>(into)->resize(size);
    return static_cast<std::string*>(into)->data();
  };
  callbacks.image_free = [](void* /*old*/, H5FD_file_image_op_t /*why*/, void* /*into*/) {
    return herr_t{0};
  };
  callbacks.udata_copy = [](void* into) { return into; };
  callbacks.udata_free = [](void* /*into*/) { return herr_t{0}; };
  callbacks.udata = &image;
  Checked(H5Pset_fapl_core(access, 1024, false));
  Checked(H5Pset_file_image_callbacks(access, &callbacks));
}

// The file is built in memory, so that HDF5 never meets a full disk or a killed writer.
void BuildFile(const Archive& archive, Compression compression, std::string& image) {
  const auto lock = EnterHdf5();
  const Handle access(H5Pcreate(H5P_FILE_ACCESS));
  KeepInMemory(*access, image);
  H5Pset_libver_bounds(*access, H5F_LIBVER_V18, H5F_LIBVER_V18);
  const Handle file(H5Fcreate("/dev/null/archive", H5F_ACC_TRUNC, H5P_DEFAULT, *access));
  {
    const Handle scalar(H5Screate(H5S_SCALAR));
    const Handle version(
        H5Acreate2(*file, kVersionAttribute, H5T_NATIVE_INT, *scalar, H5P_DEFAULT, H5P_DEFAULT));
    Checked(H5Awrite(*version, H5T_NATIVE_INT, &kFormatVersion));
  }
  for (const auto& [table_name, table] : archive) {
    const Handle group(
        H5Gcreate2(*file, table_name.c_str(), H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT));
    for (const auto& [name, column] : table) WriteColumn(*group, name, column, compression);
  }
}

// Links to other files are not followed.
std::vector<std::string> MembersOf(hid_t group) {
  std::vector<std::string> names;
  const auto collect = [](hid_t /*group*/, const char* name, const H5L_info_t* link, void* into) {
    if (link->type == H5L_TYPE_HARD)
      static_cast<std::vector<std::string>*>(into)->emplace_back(name);
    return herr_t{0};
  };
  Checked(H5Literate(group, H5_INDEX_NAME, H5_ITER_NATIVE, nullptr, collect, &names));
  return names;
}

Column ReadColumn(hid_t group, const std::string& name) {
  const Handle dataset(H5Dopen2(group, name.c_str(), H5P_DEFAULT));
  const Handle type(H5Dget_type(*dataset));
  const size_t count = Checked(H5Sget_simple_extent_npoints(*Handle(H5Dget_space(*dataset))));
  const size_t width = H5Tget_size(*type);
  if (count > kMaxDatasetBytes / std::max(width, sizeof(double)) || H5Tis_variable_str(*type) > 0) {
    throw DamagedArchive("column " + name + " is damaged");
  }
  const auto read = [&](auto values, hid_t memory_type) {
    if (count > 0)
      Checked(H5Dread(*dataset, memory_type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data()));
    return values;
  };
  if (H5Tget_class(*type) == H5T_INTEGER) return read(Bytes(count), H5T_NATIVE_UCHAR);
  if (H5Tget_class(*type) != H5T_STRING) return read(Numbers(count), H5T_NATIVE_DOUBLE);
  const std::string packed = read(std::string(count * width, '\0'), *type);
  Texts texts;
  for (size_t i = 0; i < count; ++i) {
    const std::string_view padded = std::string_view(packed).substr(i * width, width);
    texts.emplace_back(padded.substr(0, padded.find_last_not_of('\0') + 1));
  }
  return texts;
}

}  // namespace

void WriteArchive(const std::filesystem::path& path, const Archive& archive,
                  Compression compression) {
  std::string image;
  BuildFile(archive, compression, image);
  WriteFile(path, image);
}

Archive ReadArchive(const std::filesystem::path& path) try {
  const auto lock = EnterHdf5();
  const Handle access(H5Pcreate(H5P_FILE_ACCESS));
  H5Pset_file_locking(*access, false, true);  // files never change, and network disks may refuse
  const Handle file(H5Fopen(path.c_str(), H5F_ACC_RDONLY, *access));
  const Handle attribute(H5Aopen(*file, kVersionAttribute, H5P_DEFAULT));
  int version = 0;
  if (H5Sget_simple_extent_npoints(*Handle(H5Aget_space(*attribute))) == 1) {
    Checked(H5Aread(*attribute, H5T_NATIVE_INT, &version));
  }
  if (version < 1) throw DamagedArchive("it has no format version");
  if (version > kFormatVersion) {
    throw InputError(path, "written in format " + std::to_string(version) +
                               " by a later filmroom; upgrade to open it");
  }
  Archive archive;
  for (const std::string& table : MembersOf(*file)) {
    const Handle group(H5Gopen2(*file, table.c_str(), H5P_DEFAULT));
    for (const std::string& name : MembersOf(*group))
      archive[table][name] = ReadColumn(*group, name);
  }
  return archive;
} catch (const DamagedArchive& damage) {
  throw DamagedFile(path, damage);
}

std::vector<std::filesystem::path> ArchivesIn(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  std::error_code none_yet;
  for (const std::filesystem::directory_entry& entry :
       std::filesystem::directory_iterator(folder, none_yet)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with('.') && name.ends_with(".h5")) paths.push_back(entry.path());
  }
  std::ranges::sort(paths, {}, &std::filesystem::path::native);
  return paths;
}

InputError DamagedFile(const std::filesystem::path& path, const DamagedArchive& damage) {
  return {path, std::string("this library file is damaged (") + damage.what() +
                    "); delete it and make it again"};
}

}  // namespace filmroom::library
