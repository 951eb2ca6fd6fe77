#pragma once

namespace segscope {

/// Disables translation of Text on this thread while in scope, for machine-readable output.
class Untranslated {
public:
    Untranslated() { ++getDepth(); }
    ~Untranslated() { --getDepth(); }
    Untranslated(const Untranslated&) = delete;
    Untranslated& operator=(const Untranslated&) = delete;

    static bool isActive() { return getDepth() > 0; }

private:
    static int& getDepth()
    {
        thread_local int count = 0;
        return count;
    }
};

}  // namespace segscope
