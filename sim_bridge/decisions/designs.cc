#include "sim_bridge/decisions/designs.h"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "data/base/digest.h"
#include "data/base/text.h"
#include "learner/skills/notation.h"
#include "sim_bridge/decisions/pooling.h"
#include "sim_bridge/decisions/rule_text.h"
#include "sim_bridge/decisions/usual_play.h"
#include "sim_bridge/decisions/variant_rules.h"
#include "sim_bridge/playbook/choice_encoder.h"
#include "sim_bridge/playbook/play_file.h"
#include "sim_bridge/playbook/team.h"

namespace filmroom::sim_bridge {
namespace {

const std::string& BallRoleOf(const Variant& exchange) {
  const FilmedDown& down = *exchange.downs.front();
  return down.players[down.ball_player].role;
}

// Builds one design. The downs all have the roles of one filmed play, which are not Rush's.
class DesignBuilder {
 public:
  DesignBuilder(Downs downs, std::string name)
      : downs_(std::move(downs)),
        name_(std::move(name)),
        sound_(Those(downs_, std::not_fn(&FilmedDown::is_broken))),
        exchanges_(ExchangeVariants(downs_)) {
    std::vector<std::string> reads;
    for (const Variant& variant : exchanges_) reads.push_back(BallRoleOf(variant));
    if (!sound_.empty()) play_ = UsualPlay(sound_, reads);
    if (!play_) return;
    play_->name = name_;
    for (const RushPlayer& player : play_->players) {
      rush_roles_[player.filmed_role] = player.starter.role;
      if (IsBackOrReceiver(player.filmed_role)) receivers_.push_back(player.filmed_role);
    }
    std::erase_if(exchanges_,
                  [&](const Variant& v) { return !rush_roles_.contains(BallRoleOf(v)); });
    LearnExchange();
    for (size_t i = 0; i < downs_.front()->players.size(); ++i) {
      if (std::ranges::count(receivers_, downs_.front()->players[i].role) > 0) LearnBreak(i);
    }
  }

  // Whether a rule says what the quarterback does with the ball.
  bool has_read() const { return has_read_; }

  void AddTo(Decisions& decisions) const {
    if (!play_) return;
    Design design{name_, play_->team, ExchangesInWords(), ToText(*play_)};
    for (const FilmedDown* down : downs_) design.plays.push_back(down->id);
    decisions.designs.push_back(std::move(design));
    decisions.rules.insert(decisions.rules.end(), rules_.begin(), rules_.end());
  }

 private:
  // The words with the filmed roles among them changed to Rush's.
  std::string InRushRoles(std::string_view words) const {
    std::vector<std::string> changed;
    for (const std::string_view word : Split(words, ' ')) {
      const auto role = rush_roles_.find(word);
      changed.emplace_back(role != rush_roles_.end() ? role->second : word);
    }
    return fmt::format("{}", fmt::join(changed, " "));
  }

  std::string ExchangesInWords() const {
    std::vector<std::string> counts;
    for (const Variant& variant : exchanges_)
      counts.push_back(fmt::format("{} in {}", InRushRoles(variant.words), variant.downs.size()));
    return counts.empty() ? "" : fmt::format("QB {}", fmt::join(counts, ", "));
  }

  std::vector<FeatureSource> Sources(const VariantLearner& search) const {
    std::vector<FeatureSource> sources;
    for (const KeyReading& reading : search.Keys(*downs_.front())) {
      const std::string key = InRushRoles(reading.key);
      std::string subject = (rush_roles_.contains(reading.key) ? "the man over " : "the ") + key;
      std::ranges::replace(subject, '-', ' ');
      sources.push_back(
          {{learner::Symbol("key"), {learner::Symbol(key)}}, reading.measure, subject});
    }
    return sources;
  }

  // Gives the skill a start condition that is true in the tick at which he looks, and returns it.
  static learner::Concept AddStart(const VariantRule& rule, std::span<const FeatureSource> sources,
                                   learner::Skill& skill) {
    using learner::Symbol;
    learner::Concept start{.percepts = {{Symbol("clock"),
                                         {Symbol("?clock")},
                                         {{Symbol("tick"), {static_cast<double>(rule.tick)}}}}}};
    AddRule(rule.rule, sources, start);
    start.head.predicate = Symbol("scran-design-c" + Digest(ToText(start)).substr(0, 8));
    skill.start = {start.head};
    return start;
  }

  // Whether a rule is followed so often that nothing else should be looked at.
  static bool IsFirm(const VariantRule& rule) {
    constexpr size_t kFirmOdds = 3;
    return rule.followed.size() >= kFirmOdds * rule.broken.size();
  }

  void LearnExchange() {
    const size_t quarterback = downs_.front()->quarterback;
    VariantLearner search(receivers_, *downs_.front(), quarterback);
    const std::vector<VariantRule> rules = search.Learn(exchanges_);
    has_read_ = rules.size() > 1;
    // A pass that nearly always goes to one man is meant for him, whatever holds in other plays.
    const bool has_one_target = rules.size() == 1 && IsFirm(rules[0]) &&
                                rules[0].followed.size() >= 2 * kMinRepeats &&
                                rules[0].followed[0]->exchange == Exchange::kThrow;
    if (has_read_ || has_one_target) AddRules(quarterback, exchanges_, rules, Sources(search));
  }

  void LearnBreak(size_t player) {
    // Once a pass has broken down, the receivers improvise.
    const Downs as_drawn = Those(DownsThatShow(sound_, player), [](const FilmedDown& down) {
      return down.exchange == Exchange::kThrow || down.exchange == Exchange::kGive;
    });
    if (as_drawn.size() < 2 * kMinRepeats) return;
    VariantLearner search(receivers_, *downs_.front(), player);
    const std::vector<Variant> variants = CourseVariants(
        as_drawn, player, std::bind_front(&VariantLearner::AreSeparable, std::ref(search)));
    const std::vector<VariantRule> rules = search.Learn(variants);
    if (rules.size() > 1) AddRules(player, variants, rules, Sources(search));
  }

  // A passer whose last rule is not firm goes through the design's reads instead.
  std::vector<Goal> SubgoalsOf(const VariantRule& rule, const Variant& variant) const {
    const Goal& usual = play_->players.front().goal;
    if (rule.rule.tests.empty() && !IsFirm(rule) && variant.subgoals.back().name == "threw-to" &&
        usual.name.ends_with("-pass"))
      return {usual};
    std::vector<Goal> subgoals = variant.subgoals;
    for (Goal& subgoal : subgoals) {
      for (std::string& word : subgoal.arguments) word = InRushRoles(word);
    }
    return subgoals;
  }

  void AddRules(size_t player, const std::vector<Variant>& variants,
                const std::vector<VariantRule>& rules, std::span<const FeatureSource> sources) {
    const std::string role = InRushRoles(downs_.front()->players[player].role);
    for (const VariantRule& rule : rules) {
      const Variant& variant = variants[rule.variant];
      DecisionRule described{role == "QB" ? "exchange" : "break", play_->team, name_,
                             role + " " + InRushRoles(variant.words)};
      learner::Skill skill{VariantsHead(name_, role)};
      for (const Goal& subgoal : SubgoalsOf(rule, variant))
        skill.subgoals.push_back(learner::LiteralOf(subgoal));
      if (rule.rule.tests.empty()) {
        described.words += rules.size() > 1 ? " otherwise" : " whatever the defense does";
      } else {
        described.words += fmt::format(" when, {:.1f} s after the snap, {}", rule.tick * kTickS,
                                       TestsInWords(rule.rule, sources));
        described.notation = ToText(AddStart(rule, sources, skill)) + "\n\n";
      }
      described.notation += ToText(skill);
      for (const Downs* downs : {&rule.followed, &rule.broken}) {
        for (const FilmedDown* down : *downs)
          described.evidence.push_back(
              {down->id, down->players[player].player, downs == &rule.followed});
      }
      rules_.push_back(std::move(described));
    }
  }

  Downs downs_;
  std::string name_;
  Downs sound_;  // those that are not broken
  std::vector<Variant> exchanges_;
  std::optional<RushPlay> play_;
  std::map<std::string, std::string, std::less<>> rush_roles_;  // by filmed role
  std::vector<std::string> receivers_;  // the filmed roles of those who are kept
  std::vector<DecisionRule> rules_;
  bool has_read_ = false;
};

// A design is named for its team, and for the staff's call or else its first play.
std::string UnusedName(const FilmedDown& first, const std::set<std::string>& used) {
  const std::string stem =
      "design-" + (first.call.empty() ? first.id : NameWithoutSide(first.team + " " + first.call));
  std::string name = stem;
  for (int number = 2; used.contains(name); ++number) name = fmt::format("{}-{}", stem, number);
  return name;
}

}  // namespace

void AddDesigns(std::vector<FilmedDown> downs, std::set<std::string>& names, Decisions& decisions) {
  std::erase_if(downs, [](const FilmedDown& down) {
    return down.players[down.quarterback].goal.name.empty();
  });
  for (const Repeats& repeats : PoolRepeats(std::move(downs))) {
    Downs all;
    for (const FilmedDown& down : repeats) all.push_back(&down);
    const auto build = [&](const Downs& some) {
      return DesignBuilder(some, UnusedName(*some.front(), names));
    };
    const auto add = [&](const DesignBuilder& builder, const Downs& some) {
      names.insert(UnusedName(*some.front(), names));
      builder.AddTo(decisions);
    };
    const DesignBuilder whole = build(all);
    const Downs runs = Those(all, std::mem_fn(&FilmedDown::is_run));
    const Downs passes = Those(all, std::not_fn(&FilmedDown::is_run));
    if (runs.empty() || passes.empty() || whole.has_read()) {
      add(whole, all);
      continue;
    }
    // With no read to choose between them, they are a run and the play action off it.
    for (const Downs& some : {runs, passes}) add(build(some), some);
  }
}

}  // namespace filmroom::sim_bridge
