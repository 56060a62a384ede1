#pragma once

namespace rainbow::cli {

/// Qt's application object for as long as this lives. It has no fonts until loadFonts(), since they take time
/// to load.
class Program
{
public:
    Program(int &argc, char **argv);
    ~Program();
    Program(const Program &) = delete;
    Program &operator=(const Program &) = delete;
};

/// Needs no display.
void loadFonts();

} // namespace rainbow::cli
