# Sourced by the other scripts.

python=${PYTHON:-python3}

# Installs those of the named Debian packages that are missing. Does nothing on a system without apt.
need() {
    command -v apt-get >/dev/null || return 0
    local package missing=() sudo=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Tk, venv, and a compiler with Python's headers: pynput depends on evdev, which has no wheel.
need_python() {
    case $(command -v "$python" || true) in
        /usr/bin/python3 | /bin/python3 | "") need python3-tk python3-venv python3-dev gcc libc6-dev ;;
        *) need gcc libc6-dev ;;
    esac
}

# Builds the sound library in that environment, where pip had no wheel for it. Without it, games are silent.
need_sound() {
    "$1/bin/python" -c 'import simpleaudiohamiltoncs' 2>/dev/null && return 0
    need libasound2-dev
    "$1/bin/pip" install -q simpleaudiohamiltoncs==1.1.2 || echo "There will be no sound: see sidedeck doctor." >&2
}
