#pragma once

// Inference for a network over the players' tracks that ignores the players' order. Each residual
// block is a dilated convolution along time, to which attention pooling over the players adds what
// the others are doing (Zaheer et al., "Deep Sets", 2017; Bai et al., "An Empirical Evaluation of
// Generic Convolutional and Recurrent Networks for Sequence Modeling", 2018).

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

namespace filmroom::labeling {

// The same number of values for each player at each step in time.
struct PlayerSeries {
  int steps = 0;
  int players = 0;
  std::vector<float> values;  // by step, then by player

  size_t width() const { return values.size() / (static_cast<size_t>(steps) * players); }
  std::span<const float> At(int step, int player) const {
    return std::span(values).subspan((static_cast<size_t>(step) * players + player) * width(),
                                     width());
  }
};

struct SetScores {
  std::vector<float> of_play;
  PlayerSeries of_players;
};

// An ensemble of such networks, as labeling/training writes it.
class SetNetwork {
 public:
  // Throws InputError if the file is missing, or is not a model with these numbers of scores.
  SetNetwork(const std::filesystem::path& path, int play_scores, int player_scores);

  // Returns each member's scores. `features` must have a step and a player.
  std::vector<SetScores> Scores(const PlayerSeries& features) const;

 private:
  struct Member;

  std::filesystem::path path_;
  std::shared_ptr<const std::vector<Member>> members_;
};

// The mean over the members of the softmax of their scores for the whole play.
std::vector<double> MeanChances(std::span<const SetScores> members);

}  // namespace filmroom::labeling
