#pragma once

// New video made from a play's film. Each function throws InputError if the film cannot be read.

#include <filesystem>
#include <string>
#include <vector>

#include "pipeline/catalog/play_sequence.h"

namespace filmroom::report {

// Whether the play came from film of more than one frame.
bool HasFilm(const Play& play);
std::filesystem::path FilmOf(const Play& play);

// The names of the play's other clips, within its game's folder.
std::vector<std::string> OtherAnglesOf(const Play& play);

// A stand-in for the play whose film is the whole of one of those clips, for the functions below.
// It has no chart, since the clip was not read and keeps a time of its own.
Play FromOtherAngle(const Play& play, const std::string& angle);

// The first frame from `time_s` on, as a JPEG.
std::string FrameOf(const Play& play, double time_s);

// Writes the play's part of its film, from `origin.from_s`, in a form that any browser plays.
void WriteClip(const Play& play, const std::filesystem::path& path);

// Writes the same with the field and the players drawn on every frame.
// Returns false, having written nothing, for a play with no camera or only one frame.
bool WriteOverlay(const Play& play, const std::filesystem::path& path);

// Joins the plays' film, each from just before its snap, with a caption and any note. A skipped
// clip goes in only if it was hand-picked. Missing film is reported and left out. Returns the
// number of plays.
int WriteCutUp(const pipeline::PlaySequence& sequence, const std::filesystem::path& path,
               pipeline::Observer& observer);

// Whether a cut-up of the sequence has a place for that item.
bool GoesInCutUp(const pipeline::PlaySequence& sequence, const pipeline::PlaySequence::Item& item);

}  // namespace filmroom::report
