#include "CampaignOptions.h"

#include "Campaign/Diagnosis.h"

#include "llvm/Support/FormatVariadic.h"

namespace guimut {

static llvm::Expected<int> doctor(const CampaignOptions &options,
                                  const std::vector<std::string> &flags) {
  std::vector<Diagnosis> findings;
  if (llvm::Expected<Project> project = openCampaignProject(options, flags))
    findings = diagnoseCampaign(
        {project->root, project->output, project->settings, project->jobs, project->buildFolder},
        project->database);
  else
    findings = {{Diagnosis::Missing, "settings", toString(project.takeError())}};

  const TextStyle style = TextStyle::forStandardOutput();
  bool ready = true;
  for (const Diagnosis &finding : findings) {
    ready &= finding.level != Diagnosis::Missing;
    const std::string label = finding.level == Diagnosis::Fine ? style.paint(Ink::Green, "ok     ")
                              : finding.level == Diagnosis::Advice
                                  ? style.paint(Ink::Yellow, "note   ")
                                  : style.paint(Ink::Red, "missing");
    if (finding.level != Diagnosis::Fine || !options.quiet)
      llvm::outs() << llvm::formatv("{0}  {1,-8}  {2}\n", label, finding.subject,
                                    printable(finding.text));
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
