// The scan leaves this folder out.
struct Spy : Quiet {
  void idle() override { rest(); ++level; }
};
