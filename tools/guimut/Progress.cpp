#include "Progress.h"

#include "Platform/Process.h"
#include "Support/Text.h"

#include "llvm/Support/raw_ostream.h"

namespace guimut {

static constexpr const char *eraseLine = "\r\x1b[K";

double Progress::now() const { return secondsSince(began); }

void Progress::endLiveLine() {
  ticker = {};
  if (!std::exchange(liveLine, "").empty())
    llvm::errs() << eraseLine;
}

void Progress::drawLiveLine() {
  if (style.columns == 0)
    return;
  // The window may have been narrowed, and a line that wraps cannot be erased.
  const unsigned columns = std::max(TextStyle::forStandardError().columns, 2U);
  const std::string text = shortened(lines.liveLine(now()), columns - 1);
  if (std::exchange(liveLine, text) != text)
    llvm::errs() << eraseLine + text;
}

void Progress::printLine(const std::string &text) {
  llvm::errs() << (std::exchange(liveLine, "").empty() ? "" : eraseLine) + text + "\n";
  lines.linePrinted(now());
}

void Progress::keepTicking(const std::stop_token &stop) {
  const std::chrono::milliseconds pause(style.columns > 0 ? 100 : 1000);
  std::condition_variable_any stopped;
  std::unique_lock lock(mutex);
  while (!stopped.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); })) {
    if (const std::string line = lines.tick(now()); !line.empty())
      printLine(printable(line));
    drawLiveLine();
  }
}

void Progress::showReported(const std::string &line) {
  if (quiet)
    return;
  if (!line.empty())
    printLine(printable(line));
  if (!ticker.joinable())
    ticker = std::jthread([this](const std::stop_token &stop) { keepTicking(stop); });
}

void Progress::stage(const std::string &text) {
  const std::lock_guard guard(mutex);
  if (!quiet)
    printLine(printable(text));
}

void Progress::warn(const std::string &text) {
  const std::lock_guard guard(mutex);
  printLine("guimut: " + style.paint(Colour::Yellow, "warning:") + " " + printable(text));
}

void Progress::note(const std::string &text) { stage("guimut: note: " + text); }

void Progress::error(const std::string &text, const std::string &advice) {
  const std::lock_guard guard(mutex);
  printLine("guimut: error: " + llvm::StringRef(text).rtrim('\n').str());
  if (!advice.empty())
    printLine("guimut: note: " + advice);
}

void Progress::workAdvanced(const WorkState &state) {
  const std::lock_guard guard(mutex);
  showReported(lines.workAdvanced(now(), state));
  // Results may follow at once, on standard output.
  if (state.hasEnded && !liveLine.empty())
    drawLiveLine();
}

void Progress::mutantsQueued(size_t count) {
  const std::lock_guard guard(mutex);
  lines.mutantsQueued(now(), count);
  showReported("Testing " + counted(count, "mutant"));
  if (!quiet)
    drawLiveLine();
}

void Progress::testingAdvanced(double share) {
  const std::lock_guard guard(mutex);
  lines.testingAdvanced(now(), share);
}

void Progress::mutantJudged(Verdict verdict) {
  const std::lock_guard guard(mutex);
  showReported(lines.mutantJudged(now(), verdict));
}

} // namespace guimut
