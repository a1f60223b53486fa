"""The one suite of checks on the sandbox. References, Galaxy's jobs, agents and both exports each run it."""

SPEC = {
    "writable": ["/usr/share/common-licenses", "/opt/tool/cache"],
    "resources": {"threads": 1, "memory": "512M", "time": "5m", "processes": 200},
}
SUITE = r"""
can() { if (: >"$1") 2>/dev/null; then echo yes; else echo no; fi; }
limit() { cat "/sys/fs/cgroup/$1" 2>/dev/null || cat "/sys/fs/cgroup/$2"; }
status() { sed -n "s/^$1:\s*//p" /proc/self/status; }
echo "host $(cat /proc/sys/kernel/hostname), interfaces:" $(ls /sys/class/net)
echo "address: $(python3 -c 'import socket; print(socket.gethostbyname(socket.gethostname()))')"
echo "names: $(whoami) $(id -gn) $USER $LOGNAME, homes: $(getent passwd "$(id -u)" | cut -d: -f6)" ~user ~root
echo "root: $(awk '$2 == "/" { print substr($4, 1, 2) }' /proc/mounts)"
for place in /usr/share /var/lock /inputs /task /task/final_answer /tmp /var/tmp /home/user /dev/shm \
    /usr/share/common-licenses /opt/tool/cache; do
    echo "$place: $(can $place/probe)"; rm -f $place/probe 2>/dev/null || true
done
echo "kept: $(head -n 1 /usr/share/common-licenses/GPL-3 | xargs), changed: $(can /usr/share/common-licenses/GPL-3)"
cp /bin/true /tmp/own && /tmp/own && echo "runs from /tmp"
echo "open files: $(ulimit -Sn) $(ulimit -Hn), threads: $OMP_NUM_THREADS"
echo "no new privileges: $(status NoNewPrivs), other capabilities: $((0x$(status CapBnd) & ~0xb))"
echo "memory: $(limit memory.max memory/memory.limit_in_bytes), processes: $(limit pids.max pids/pids.max)"
"""
EXPECTED = """host gtn-toolkit, interfaces: lo
address: 127.0.0.1
names: user user user user, homes: /home/user /home/user /home/user
root: ro
/usr/share: no
/var/lock: no
/inputs: no
/task: yes
/task/final_answer: yes
/tmp: yes
/var/tmp: yes
/home/user: yes
/dev/shm: yes
/usr/share/common-licenses: yes
/opt/tool/cache: yes
kept: GNU GENERAL PUBLIC LICENSE, changed: yes
runs from /tmp
open files: 16384 16384, threads: 1
no new privileges: 1, other capabilities: 0
memory: 536870912, processes: 200
"""
