#pragma once

#include "Report/ProgressLines.h"
#include "Report/Terminal.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace guimut {

/// Tells standard error how a command is going: in one live line on a terminal, and elsewhere in a
/// line now and then. When quiet, it gives only warnings and errors.
class Progress : public Observer {
public:
  explicit Progress(bool quiet) : quiet(quiet) {}
  ~Progress() override { endLiveLine(); }

  /// Leaves the terminal to others. No other thread may be reporting.
  void endLiveLine();

  void stage(const std::string &text) override;
  void note(const std::string &text) override;
  void warn(const std::string &text) override;
  void error(const std::string &text, const std::string &advice) override;
  void workAdvanced(const WorkState &state) override;
  void mutantsQueued(size_t count) override;
  void testingAdvanced(double share) override;
  void mutantJudged(Verdict verdict) override;

private:
  double now() const;
  void printLine(const std::string &text);
  void showReported(const std::string &line);
  void drawLiveLine();
  void keepTicking(const std::stop_token &stop);

  const bool quiet;
  const TextStyle style = TextStyle::forStandardError();
  const std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
  std::mutex mutex;
  ProgressLines lines{style.columns > 0};
  std::string liveLine;
  /// Keeps the time moving while nothing reports.
  std::jthread ticker;
};

} // namespace guimut
