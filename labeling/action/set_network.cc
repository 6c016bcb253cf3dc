#include "labeling/action/set_network.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>

#include "data/base/error.h"
#include "data/base/statistics.h"
#include "labeling/action/classifier.h"

namespace filmroom::labeling {
namespace layers {

// Each column is one player at one step.
using Activations = Eigen::MatrixXf;

struct Affine {
  Eigen::MatrixXf weights;
  Eigen::VectorXf biases;

  // Throws std::length_error unless the layer has that many outputs, and inputs if they are given.
  Affine(const nlohmann::json& layer, Eigen::Index outputs, Eigen::Index inputs = 0) {
    const std::vector<float> by_output = layer.at("weights");
    const std::vector<float> offsets = layer.at("biases");
    if (inputs == 0 && outputs > 0) inputs = Count(by_output) / outputs;
    if (outputs == 0 || Count(offsets) != outputs || Count(by_output) != outputs * inputs)
      throw std::length_error("a layer's size");
    weights = Eigen::MatrixXf::Map(by_output.data(), inputs, outputs).transpose();
    biases = Eigen::VectorXf::Map(offsets.data(), outputs);
  }

  Activations operator()(const Activations& values) const {
    Activations result = weights * values;
    result.colwise() += biases;
    return result;
  }
};

Eigen::Index OutputsOf(const nlohmann::json& layer) { return Count(layer.at("biases")); }

// Each head takes a weighted mean of the columns. Returns the heads' means, end to end.
Eigen::VectorXf AttentionPool(const Activations& values, Activations logits) {
  logits.colwise() -= logits.rowwise().maxCoeff().eval();
  Activations shares = logits.array().exp();
  shares.array().colwise() /= shares.rowwise().sum().eval().array();
  const Activations means = values * shares.transpose();
  return Eigen::VectorXf::Map(means.data(), means.size());
}

struct ResidualBlock {
  ResidualBlock(const nlohmann::json& block, Eigen::Index width)
      : dilation(block.at("dilation")),
        attention(block.at("attention"), OutputsOf(block.at("attention")), width),
        context(block.at("context"), width, attention.biases.size() * width),
        convolution(block.at("convolution"), width, 3 * width),
        output(block.at("output"), width, width) {}

  void Apply(Eigen::Index players, Activations& values) const {
    const Eigen::Index width = values.rows();
    const Eigen::Index overlap = std::max<Eigen::Index>(values.cols() - dilation * players, 0);
    Activations window = Activations::Zero(3 * width, values.cols());
    window.topRightCorner(width, overlap) = values.leftCols(overlap);
    window.middleRows(width, width) = values;
    window.bottomLeftCorner(width, overlap) = values.rightCols(overlap);
    Activations hidden = convolution(window);
    const Activations logits = attention(values);
    for (Eigen::Index first = 0; first < values.cols(); first += players) {
      hidden.middleCols(first, players).colwise() +=
          context(
              AttentionPool(values.middleCols(first, players), logits.middleCols(first, players)))
              .col(0);
    }
    values += output(hidden.cwiseMax(0));
  }

  unsigned short dilation;  // in steps
  Affine attention;
  Affine context;
  Affine convolution;
  Affine output;
};

}  // namespace layers

using layers::Activations;
using layers::Affine;
using layers::OutputsOf;
using layers::ResidualBlock;

struct SetNetwork::Member {
  Member(const nlohmann::json& member, int play_scores, int player_scores)
      : embedding(member.at("embedding"), OutputsOf(member.at("embedding"))),
        attention(member.at("attention"), OutputsOf(member.at("attention")), width()),
        summary(member.at("summary"), width(), attention.biases.size() * width()),
        of_play(member.at("of_play"), play_scores, width()),
        of_players(member.at("of_players"), player_scores, width()) {
    for (const auto& block : member.at("blocks")) blocks.emplace_back(block, width());
  }

  Eigen::Index width() const { return embedding.biases.size(); }

  Affine embedding;
  Affine attention;
  Affine summary;
  Affine of_play;
  Affine of_players;
  std::vector<ResidualBlock> blocks;
};

SetNetwork::SetNetwork(const std::filesystem::path& path, int play_scores, int player_scores)
    : path_(path) {
  std::vector<Member> members;
  try {
    const auto model = nlohmann::json::parse(std::ifstream(path));
    for (const auto& member : model.at("members"))
      members.emplace_back(member, play_scores, player_scores);
  } catch (const std::exception&) {
    members.clear();
  }
  if (members.empty())
    throw InputError(path, "this model is missing or damaged; install filmroom again");
  members_ = std::make_shared<const std::vector<Member>>(std::move(members));
}

std::vector<SetScores> SetNetwork::Scores(const PlayerSeries& features) const {
  const Activations input =
      Activations::Map(features.values.data(), static_cast<Eigen::Index>(features.width()),
                       Eigen::Index{features.steps} * features.players);
  const auto listed = [](const Activations& values) {
    return std::vector(values.data(), values.data() + values.size());
  };
  std::vector<SetScores> scores;
  for (const Member& member : *members_) {
    if (member.embedding.weights.cols() != input.rows())
      throw InputError(path_, "this model was trained for another version of filmroom");
    Activations values = member.embedding(input).cwiseMax(0);
    for (const ResidualBlock& block : member.blocks) block.Apply(features.players, values);
    const Activations summary =
        member.summary(layers::AttentionPool(values, member.attention(values)));
    scores.push_back({listed(member.of_play(summary.cwiseMax(0))),
                      {features.steps, features.players, listed(member.of_players(values))}});
  }
  return scores;
}

std::vector<double> MeanChances(std::span<const SetScores> members) {
  std::vector<double> chances(members.front().of_play.size());
  for (const SetScores& member : members) {
    std::vector<float> scores = member.of_play;
    LogSoftmax(scores);
    for (size_t i = 0; i < chances.size(); ++i) chances[i] += std::exp(scores[i]) / Count(members);
  }
  return chances;
}

}  // namespace filmroom::labeling
