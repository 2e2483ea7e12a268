#include "CampaignOptions.h"

#include "Campaign/Diagnosis.h"
#include "Report/Terminal.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

static llvm::Expected<int> doctor(const CampaignOptions &options,
                                  const std::vector<std::string> &flags) {
  std::vector<Diagnosis> checks;
  if (llvm::Expected<Project> project = openCampaignProject(options, flags))
    checks = diagnoseCampaign(*project);
  else
    checks = {{Diagnosis::Missing, "settings", toString(project.takeError())}};

  const TextStyle style = TextStyle::forStandardOutput();
  bool ready = true;
  for (const Diagnosis &check : checks) {
    ready &= check.level != Diagnosis::Missing;
    const std::string label = check.level == Diagnosis::Fine ? style.paint(Colour::Green, "ok     ")
                              : check.level == Diagnosis::Advice
                                  ? style.paint(Colour::Yellow, "note   ")
                                  : style.paint(Colour::Red, "missing");
    if (check.level != Diagnosis::Fine || !options.quiet)
      llvm::outs() << llvm::formatv("{0}  {1,-8}  {2}\n", label, check.subject,
                                    printable(check.text));
  }
  llvm::outs() << (ready ? "Ready for guimut run.\n" : "A campaign cannot run yet.\n");
  return ready ? Done : Trouble;
}

void defineDoctor(Command &command) {
  auto options = std::make_shared<CampaignOptions>();
  command.describe("Say what is missing before a campaign can run; takes the flags of run",
                   "  guimut doctor\n"
                   "  guimut doctor --build make --test ./check.sh");
  addCampaignOptions(command, *options);
  command.action = [=](const std::vector<std::string> &flags) { return doctor(*options, flags); };
}

} // namespace guimut
