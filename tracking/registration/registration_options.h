#pragma once

// The tunable numbers of registration, in the order of its three steps: search single frames for
// a camera, follow each camera through the shot, and choose among the fits.

namespace filmroom::tracking {

struct RegistrationOptions {
  // Searching one frame.

  // The shortest focal length tried is a wide lens: 82 degrees across a 960-pixel picture.
  double min_focal_px = 550;
  // One step in focal length moves the far sideline by under a yard.
  double focal_step_ratio = 1.015;
  // This many steps reach 8,500 pixels, which is a long zoom.
  int focal_steps = 185;
  // This many steps to either side of level are 0.3 degrees apart.
  int roll_steps = 12;
  // Cameras stand between the team area and an upper deck, measured from the near sideline.
  double min_distance_yd = 1;
  double max_distance_yd = 110;
  // Cameras stand between the lowest bleachers and a stadium's roof.
  double min_height_yd = 2.5;
  double max_height_yd = 70;
  // Two single-frame fits of one camera differ by less than this share of its range.
  double same_stand_share = 0.2;
  // Tick votes rank cameras only roughly, so this many for each pencil are matched to the paint.
  int candidates_matched = 30;
  // Refinement costs three least-squares fits, so only the best few candidates get it.
  int candidates_refined = 5;

  // Following the camera through the shot.

  // Players or blur may hide the paint in any one frame, so several frames are searched.
  int frames_searched = 5;
  // Each initial camera costs a pass over the whole shot, so only a few are followed.
  int max_initial_cameras = 3;
  // Chance alone does not reach this much evidence: about a dozen ticks and two lines.
  double min_evidence_log_odds = 12;
  // From a stand that is known, there are few wrong cameras to agree with the paint by chance. That
  // lets in a view toward a goal line, where the ticks are too far and too flat to be seen.
  double min_evidence_from_known_stand = 3;
  // A camera with under this share of the best one's evidence is not worth following.
  double min_rival_evidence_share = 0.6;
  // A search is slow, so lost paint is searched for only once in this many key frames.
  int frames_between_searches = 5;
  // A correct camera puts the paint within about a line's width of where it is seen.
  double confirming_tolerance_px = 2.5;
  // Fewer points on yard lines than this, 20 yards' worth, do not determine a frame's aim.
  int min_line_points = 8;

  // Choosing among the fits.

  // Scores of rival fits are noisy, so the best is certain only if it leads by this ratio.
  double min_certain_score_ratio = 1.25;
  // Numerals are read only where the camera and the code are right, so reading them earns a bonus.
  double numerals_read_score_factor = 1.4;
  // Codes without eleven a side are rarer, and a wider field's longer lines give more evidence.
  double rare_code_score_factor = 0.8;
  // Optical flow drifts, so it is trusted for only two seconds from the last frame on paint.
  int max_frames_from_paint = 20;
  // Two clips' fits of one tripod agree along the field to within this.
  double same_tripod_yd = 1.5;
  // A fit that finds a smaller share of its ticks may be of the wrong lines altogether.
  double min_ticks_found_share = 0.3;
  // Views of one numeral repeat each other, so more pictures would add little.
  int max_numeral_pictures = 12;
  // No more pictures are read once a yard line leads by these log-odds: over twice what it needs.
  double decisive_numeral_margin = 6;

  // Throws std::invalid_argument, naming the option, its value and the rule, if one is unusable.
  void Check() const;
};

}  // namespace filmroom::tracking
