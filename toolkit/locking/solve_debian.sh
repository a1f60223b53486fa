# sh solve_debian.sh SUITE PACKAGE=VERSION...
# Prints apt's plan. Exits 10 if the index is not signed as it should be. Exits 11 if the packages cannot be
# installed, after apt's reason and a line "CORE: ..." with the fewest of them that still cannot.
suite=$1
shift
keyring=/usr/share/keyrings/debian-archive-keyring.gpg
[ ! -f /solve/keyring.gpg ] || keyring=/solve/keyring.gpg
echo "deb [arch=amd64 target=Packages signed-by=$keyring] file:/solve/mirror $suite main" >/etc/apt/sources.list
cat >/etc/apt/apt.conf.d/99toolkit <<'END'
APT::Install-Recommends "false";
APT::Sandbox::User "root";
APT::Update::Error-Mode "any";
Acquire::Check-Date "false";
Dir::Cache::pkgcache "/tmp/pkgcache.bin";
Dir::Cache::srcpkgcache "";
Dir::State::status "/solve/status";
END

plan() { apt-get --simulate --no-remove install "$@" 2>&1; }

apt-get -qq update || exit 10
plan "$@" >/tmp/plan && exec cat /tmp/plan

core=$*
for package; do
    rest=$(printf '%s\n' $core | grep -vxF "$package")
    [ -z "$rest" ] || plan $rest >/dev/null || core=$rest
done
plan $core
echo CORE: $core
exit 11
