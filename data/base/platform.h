#pragma once

// Every call to the operating system that standard C++ does not cover. A port to another system
// changes platform.cc and nothing else.

#include <cstdio>
#include <filesystem>
#include <string>

namespace filmroom {

std::filesystem::path ExecutablePath();

std::string HostName();

bool IsIpv4Address(const std::string& text);

bool IsTerminal(FILE* stream);

// Asks the allocator to keep freed blocks of a picture's size, so that reusing them costs no page
// faults.
void KeepLargeBlocksInHeap();

// A text that differs for every version of a file or folder. Empty if there is no such file.
std::string FileStamp(const std::filesystem::path& path);

// Flushes a file and waits until it is on the disk. Returns false, with errno set, on failure.
bool SyncFile(FILE* file);

// Locks a file until it is closed or its process dies. Returns false if another has it locked, or
// the disk has no locks.
bool TryLock(FILE* file);

// Makes the renames in a folder survive a power cut.
void SyncFolder(const std::filesystem::path& folder);

// Opens a file in the temporary folder that has no name, so that it goes away however the process
// ends. Null on failure.
FILE* OpenAnonymousFile();

// Excludes other threads and processes for as long as it lives, or until its process dies. On a
// disk that has no locks it does nothing.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  int descriptor_;
};

struct ShellResult {
  static constexpr int kNotFound = 127;

  int exit_status = 0;  // -1 if the command was killed or could not be started
  std::string output;
};

ShellResult RunShellCommand(const std::string& command);

}  // namespace filmroom
