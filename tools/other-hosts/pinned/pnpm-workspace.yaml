strictDepBuilds: false
