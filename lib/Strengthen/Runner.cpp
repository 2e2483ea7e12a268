#include "Strengthen/Runner.h"

#include "Model/Work.h"
#include "Support/Text.h"

namespace guimut {

llvm::Expected<std::vector<OtherDesktop>> makeDesktops(const DesktopVariables &other,
                                                       const OutputLayout &layout) {
  const fs::path fonts = layout.output / "workspace" / "other-font.conf";
  if (llvm::Error failure = writeFile(
          fonts,
          "<fontconfig><include>/etc/fonts/fonts.conf</include><match><edit name='family' "
          "mode='prepend_first' binding='strong'><string>DejaVu Serif</string><string>"
          "Liberation Serif</string><string>Noto Serif</string></edit></match></fontconfig>"))
    return failure;
  auto variables = [](llvm::StringRef list) { return parseEnvironment(shellWords(list)); };
  // These two zones never have the same date.
  std::vector<OtherDesktop> desktops = {
      {"the campaign's desktop"},
      {"another screen", "1920x1200", variables("TZ=AAA-14")},
      {"another scale", "2560x2048", variables(other.scale)},
      {"another font", "1920x1200", variables(other.fontSize.str() + " TZ=BBB+12")},
      {"another style", "", variables(other.style)}};
  desktops[3].variables["FONTCONFIG_FILE"] = fonts;
  return desktops;
}

llvm::Error JobRunner::run(const std::string &name, const std::vector<Job> &jobs) {
  // The probe's answers take time, and a late value that never comes is awaited for 15 seconds.
  constexpr double spareSeconds = 20;
  Work work(observer, name, "runs", jobs.size());
  std::mutex mutex;
  return runInParallel(executors, jobs.size(), [&](Executor &executor, size_t at) -> llvm::Error {
    const Job &job = jobs[at];
    Test test = job.test;
    if (job.desktop)
      for (const auto &[variable, value] : job.desktop->variables)
        test.step.environment[variable] = value;
    const double seconds = settings.timeoutFactor * test.seconds;
    llvm::Expected<RunResult> run =
        executor.run({.test = &test,
                      .timeout = {seconds + (job.inspected ? spareSeconds / 2 : spareSeconds)},
                      .mutants = job.mutants,
                      .recordsCoverage = job.recordsCoverage,
                      .inspected = job.inspected,
                      .offline = true,
                      .screen = job.desktop ? job.desktop->screen : "",
                      .failuresToStop = !job.inspected && !job.mutants.empty() ? 1U : 0U,
                      .verbatim = true});
    if (!run)
      return run.takeError();
    work.finishItem();
    const std::lock_guard guard(mutex);
    job.done(*run);
    return llvm::Error::success();
  });
}

} // namespace guimut
