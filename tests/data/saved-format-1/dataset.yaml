# You may edit name, setting, summary, task, licence, citation, weaknesses.
format: 1
fingerprint: e543542934bdbe8d8a4a49613e28810d
setting: new-graphs
name: format-1
summary: Generated graphs, saved in format 1.
task: ''
licence: MIT
citation: ''
weaknesses: []
