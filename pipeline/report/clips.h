#pragma once

// New video made from a play's film. Each function throws InputError if the film cannot be read.

#include <filesystem>
#include <string>

#include "pipeline/catalog/selection.h"

namespace filmroom::report {

// Whether the play came from film of more than one frame.
bool HasFilm(const Play& play);
std::filesystem::path FilmOf(const Play& play);

// The first frame from `time_s` on, as a JPEG.
std::string FrameOf(const Play& play, double time_s);

// Writes the play's part of its film, from `origin.from_s`, in a form that any browser plays.
void WriteClip(const Play& play, const std::filesystem::path& path);

// Writes the same with the field and the players drawn on every frame.
// Returns false, having written nothing, for a play with no camera or only one frame.
bool WriteOverlay(const Play& play, const std::filesystem::path& path);

// Joins the chosen plays' film in game order, each from just before its snap and with a caption.
// Missing film is reported and left out. Returns the number of plays.
int WriteCutUp(const pipeline::Selection& selection, const std::filesystem::path& path,
               pipeline::Observer& observer);

}  // namespace filmroom::report
