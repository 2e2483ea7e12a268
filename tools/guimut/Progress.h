#pragma once

#include "Model/Observer.h"
#include "Model/Score.h"
#include "Report/Terminal.h"

#include <chrono>
#include <mutex>

namespace guimut {

/// Tells standard error how a campaign is going: in one live line on a terminal, and elsewhere in a
/// line now and then. When quiet, it gives only warnings and errors.
class Progress : public Observer {
public:
  explicit Progress(bool quiet) : quiet(quiet) {}
  ~Progress() override { endLiveLine(); }

  void endLiveLine();

  void stage(const std::string &text) override;
  void note(const std::string &text) override;
  void warn(const std::string &text) override;
  void error(const std::string &text, const std::string &advice) override;
  void filesScanned(size_t done, size_t total) override;
  void mutantsQueued(size_t count) override;
  void mutantJudged(Verdict verdict) override;

private:
  void printLine(const std::string &text);
  void showCount(bool isDue);

  const bool quiet;
  const TextStyle style = TextStyle::forStandardError();
  std::mutex mutex;
  std::string liveLine;
  size_t queued = 0;
  Tally judged;
  std::chrono::steady_clock::time_point began, lastPrinted;
};

} // namespace guimut
