#pragma once

// Reads and writes ICARUS concepts and skills, in the notation of Li et al. (2009), Tables 1 and 2.

#include <filesystem>
#include <string>
#include <string_view>

#include "learner/skills/knowledge.h"

namespace filmroom::learner {

// The most percepts and relations in a concept, which bounds the depth of its matching.
inline constexpr size_t kMaxConceptParts = 16;

// Adds a text's concepts and skills. They may refer to any concept in the text or already known.
// Throws InputError, with the line, for an entry that is malformed or refers to anything else.
void AddKnowledge(std::string_view text, const std::string& file, Knowledge& knowledge);
void AddKnowledgeFile(const std::filesystem::path& path, Knowledge& knowledge);

// The knowledge with a text's added, whose skills go first, so that they are tried first.
Knowledge WithPriority(std::string_view text, const std::string& file, Knowledge knowledge);

std::string ToText(const Concept& definition);
std::string ToText(const Skill& skill);
std::string ToText(const Knowledge& knowledge);

}  // namespace filmroom::learner
